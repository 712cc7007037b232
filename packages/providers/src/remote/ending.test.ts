import { expect, it } from "vitest";
import { anthropic, ollama, openaiCompatible, openaiResponses } from "../index.js";
import { ask, chunk, serve, sse, text } from "../server.fixture.js";

const DONE = "data: [DONE]\n\n";
const HALF = sse(chunk({ content: "half" }));
const replyTo = async (answer, create = openaiCompatible) =>
  ask(create({ baseUrl: (await serve(answer)).baseUrl, model: "m" }));

it.each([
  ...["abort", "network_error", "error", "MALFORMED_FUNCTION_CALL", "tool_calls"].map((word) => [
    word,
    "overloaded",
  ]),
  ...["sensitive", "SAFETY", "content_filter: PROHIBITED_CONTENT"].map((word) => [word, "refused"]),
])("does not take %j for a finished reply", async (word, kind) => {
  await expect(replyTo(HALF + sse(chunk({}, word), chunk({}, "stop")) + DONE)).rejects.toMatchObject({
    kind,
  });
});

it.each(["eos", "STOP", "end_turn"])("takes %j for one, without a final blank line", async (word) => {
  expect((await replyTo(HALF + sse(chunk({}, word)).trimEnd())).stopReason).toBe("stop");
});

it.each([
  `${HALF}event: error\ndata: out of memory\n\n${DONE}`,
  `${HALF}error: {"message":"out of memory"}\n\n${DONE}`,
  HALF + sse({ object: "error", message: "out of memory" }) + DONE,
  HALF + sse({ choices: [{ error: { message: "out of memory" }, finish_reason: "stop" }] }) + DONE,
  { body: { base_resp: { status_code: 1013, status_msg: "out of memory" } } },
])("reports the error in %j", async (answer) => {
  await expect(replyTo(answer)).rejects.toThrow("out of memory");
});

it("does not take a bare [DONE] for a reply", async () => {
  await expect(replyTo(DONE)).rejects.toMatchObject({ kind: "network" });
});

it.each([openaiCompatible, openaiResponses, anthropic, ollama])(
  "reads a JSON error under 200: %o",
  async (create) => {
    const body = { error: "prompt is too long" };
    await expect(replyTo({ body }, create)).rejects.toMatchObject({ kind: "overflow" });
  },
);

it.each([
  [anthropic, { type: "message", content: [text("ok")], stop_reason: "end_turn" }],
  [
    openaiResponses,
    { object: "response", status: "completed", output: [{ type: "message", content: [{ text: "ok" }] }] },
  ],
])("reads a reply that was not streamed: %o", async (create, body) => {
  expect((await replyTo({ body }, create)).content).toEqual([text("ok")]);
});
