import fc from "fast-check";
import { expect, it } from "vitest";
import { setup } from "../harness.fixture.js";
import { checkTranscript, findProblems } from "../index.js";
import { reply, requestProblems } from "../testing/index.js";
import { decodeEntry } from "./decode.js";

const HEADER = { type: "session", version: 3, id: "s" };
const user = (id, parentId) => ({ type: "message", id, parentId, message: { role: "user", content: id } });
const assistant = (id, parentId, more) => ({
  type: "message",
  id,
  parentId,
  message: { role: "assistant", content: [{ type: "text", text: id }], ...more },
});
const textsOf = (lines) => lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line)));

async function continued(lines) {
  const world = setup([reply("ok")]);
  const writer = await world.store.acquire(
    { agentId: "default", sessionId: "s" },
    new AbortController().signal,
  );
  await writer.append(textsOf(lines));
  await writer.release();
  return { ...world, result: await world.send("next", { sessionId: "s" }) };
}

async function* stream(texts) {
  for (const text of texts) yield { text };
}

it.each([
  ["the live branch", [user("a", null), assistant("dead", "a"), assistant("b", "a")], ["a", "b"]],
  [
    "a moved tip",
    [
      user("a", null),
      assistant("b", "a"),
      user("dead", "b"),
      { type: "leaf", id: "l", parentId: "dead", targetId: "b" },
    ],
    ["a", "b"],
  ],
  ["a reset", [user("dead", null), { type: "reset", id: "r", parentId: "dead" }, user("a", "r")], ["a"]],
  [
    "the newest compaction, whose tail starts at a line that is no message",
    [
      user("dead", null),
      { type: "model_change", id: "m", parentId: "dead" },
      user("a", "m"),
      { type: "compaction", id: "c1", parentId: "a", summary: "older", firstKeptEntryId: "dead" },
      { type: "compaction", id: "c2", parentId: "c1", summary: "newer", firstKeptEntryId: "m" },
    ],
    [expect.stringMatching(/newer$/), "a"],
  ],
  [
    "neither failed replies nor notices",
    [
      user("a", null),
      assistant("e", "a", { content: [], stopReason: "error" }),
      assistant("n", "e", { provider: "openclaw", model: "gateway-injected" }),
    ],
    ["a"],
  ],
  [
    "past unknown lines and an editor's traces",
    ["", { type: "future", id: "f", parentId: null }, `${JSON.stringify(user("a", "f"))}\r`],
    ["a"],
  ],
])("continues another program's transcript with %s", async (_, lines, expected) => {
  const { said, result } = await continued([HEADER, ...lines]);
  expect([said(), result.notices]).toEqual([[...expected, "next"], []]);
});

it("names a damaged line, and goes on with the history on both sides of it", async () => {
  const { said, result } = await continued([HEADER, user("a", null), '{"type":"mess\u0000', user("c", "b")]);
  expect(said()).toEqual(["a", "c", "next"]);
  expect(result.notices).toEqual([expect.stringContaining("line 3: not valid JSON")]);
});

it.each([{ version: 5 }, { openclaw: { format: 2 } }])(
  "refuses a transcript from the newer format %j",
  async (more) => {
    await expect(continued([{ ...HEADER, ...more }])).rejects.toMatchObject({ code: "session_too_new" });
  },
);

const anyLine = fc.oneof(
  fc.string(),
  fc.json({ maxDepth: 2 }),
  fc.record({
    type: fc.constantFrom("message", "message", "message", "compaction", "custom", "custom_message", "reset"),
    id: fc.constantFrom("1", "2", "3", "4", "5"),
    parentId: fc.constantFrom("1", "2", "3", "4", null),
    firstKeptEntryId: fc.constantFrom("1", "2", undefined),
    summary: fc.constantFrom("", "s"),
    content: fc.constantFrom("", "c"),
    customType: fc.constantFrom("openclaw.input", "openclaw.turn_resumed", "x"),
    message: fc.record({
      role: fc.constantFrom("user", "assistant", "toolResult"),
      toolCallId: fc.constantFrom("x", "x_2"),
      stopReason: fc.constantFrom("stop", "toolUse", "aborted"),
      content: fc.subarray([
        { type: "text", text: " " },
        { type: "text", text: "t" },
        { type: "thinking", thinking: "h" },
        ...["x", "x", "x_2"].map((id) => ({ type: "toolCall", id, name: "t", arguments: {} })),
      ]),
    }),
  }),
);

it("makes a valid request out of any lines at all, and mends them so that they verify", async () => {
  const check = async (lines) => {
    const { model, result } = await continued([HEADER, ...lines]);
    expect([result.status, requestProblems(model.requests[0])]).toEqual(["ok", []]);
    const mended = [];
    for await (const line of checkTranscript(stream(textsOf(lines)), "s")) mended.push(...line.mended);
    expect(await findProblems(stream(mended), "s")).toEqual([]);
    const readable = (texts) =>
      texts.map(decodeEntry).filter((entry) => entry && entry.type !== "damaged").length;
    expect(readable(mended)).toBe(readable(textsOf(lines)));
  };
  await fc.assert(fc.asyncProperty(fc.array(anyLine, { maxLength: 14, size: "max" }), check), {
    seed: 1,
    numRuns: 300,
  });
});
