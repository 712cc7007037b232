import fc from "fast-check";
import { expect, it } from "vitest";
import { parseReply, visibleSoFar } from "./directives.js";

it.each([
  "NO_REPLY",
  " no_reply\r\n",
  "**NO_REPLY**",
  "NO_REPLY.",
  "HEARTBEAT_OK",
  "[[reply_to_current]] NO_REPLY",
])("takes %j for silence", (raw) => expect(parseReply(raw).text).toBe(""));

it("takes directives out of the text, but not out of code", () => {
  const code = "```\nMEDIA:x.png\n[[reply_to_current]]\nNO_REPLY\n```";
  expect(
    parseReply(`[[reply_to:42]] Here[[audio_as_voice]]\r\nMEDIA: "내 그림.png"\n${code}\nHEARTBEAT_OK`),
  ).toEqual({
    text: `Here\n${code}`,
    media: ["내 그림.png"],
    replyTo: "42",
    asVoice: true,
  });
  expect(parseReply("NO_REPLY\nMEDIA:a.png")).toEqual({ text: "", media: ["a.png"] });
  expect(parseReply("Say NO_REPLY to be silent, see [[a page]].").text).toBe(
    "Say NO_REPLY to be silent, see [[a page]].",
  );
});

it("never shows a part of a token, wherever the stream is cut", () => {
  const lines = [
    "NO_REPLY",
    "no_reply",
    "**NO_REPLY**",
    "HEARTBEAT_OK",
    "MEDIA:a b.png",
    "[[reply_to:12]]NO_REPLY",
  ];
  const line = fc.constantFrom(...lines, "[[reply_to_current]] 네", "네 [[audio_as_voice]]", "안녕");
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (chosen) => {
      const raw = chosen.join("\n");
      for (let end = 0; end <= raw.length; end++)
        expect(visibleSoFar(raw.slice(0, end))).toMatch(/^[가-힣\s]*$/);
    }),
    { seed: 1 },
  );
  expect(visibleSoFar("No, not today")).toBe("No, not today");
});
