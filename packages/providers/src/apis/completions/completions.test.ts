import { expect, it } from "vitest";
import { openaiCompatible } from "../../index.js";
import {
  ask,
  assistant,
  call,
  chunk,
  IMAGE,
  OK,
  result,
  serve,
  sse,
  text,
  user,
} from "../../server.fixture.js";

async function setup(answer) {
  const { baseUrl, requests } = await serve(answer);
  return { requests, model: openaiCompatible({ baseUrl, model: "m" }) };
}
const replyTo = async (answer) => ask((await setup(answer)).model);
const calling = (calls, finish = "stop") =>
  sse(...calls.map((each) => chunk({ tool_calls: [each] })), chunk({}, finish));
const read = (json) => ({ name: "read", arguments: json });

it.each([
  [
    "one index",
    [
      { index: 0, id: "a" },
      { index: 0, id: "b" },
    ],
  ],
  ["no index and no id", [{ id: "" }, { id: "" }]],
  [
    "one id",
    [
      { index: 0, id: "read:0" },
      { index: 1, id: "read:0" },
    ],
  ],
])("tells apart parallel calls with %s", async (_name, heads) => {
  const reply = await replyTo(calling(heads.map((head, n) => ({ ...head, function: read(`{"n":${n}}`) }))));
  expect(reply).toMatchObject({
    content: [{ arguments: { n: 0 } }, { arguments: { n: 1 } }],
    stopReason: "toolUse",
  });
});

it.each([
  ['{"path":"no', "length", '{"path":"no'],
  ["[1]", "stop", "[1]"],
  ["", "length", "{"],
  ["", "stop", undefined],
])("marks the arguments %j at %s as malformed: %j", async (json, finish, malformed) => {
  const { content } = await replyTo(calling([{ index: 0, id: "a", function: read(json) }], finish));
  expect(content[0].malformed).toBe(malformed);
});

it("accepts [DONE] in place of a finish reason, CRLF, and a server that does not stream", async () => {
  const unfinished = `: keep-alive\n\n${sse(chunk({ content: "ok" }))}data: [DONE]\n\n`.replaceAll(
    "\n",
    "\r\n",
  );
  const whole = { choices: [{ message: { content: "ok" }, finish_reason: "stop" }] };
  for (const answer of [{ body: unfinished, bytewise: true }, { body: whole }]) {
    expect(await replyTo(answer)).toMatchObject({ content: [text("ok")], usage: undefined });
  }
});

it("counts reasoning that appears only in the total", async () => {
  const usage = { prompt_tokens: 10, completion_tokens: 2, total_tokens: 50 };
  expect((await replyTo(sse({ ...chunk({ content: "ok" }, "stop"), usage }))).usage.output).toBe(40);
});

it("joins OpenRouter's reasoning details and sends them back", async () => {
  const piece = (more) =>
    chunk({ reasoning: more.text, reasoning_details: [{ type: "reasoning.text", index: 0, ...more }] });
  const { model, requests } = await setup(
    sse(piece({ text: "a" }), piece({ text: "b" }), piece({ signature: "S" })) + OK,
  );
  await ask(model, { messages: [user("hi"), assistant((await ask(model)).content, model), user("go on")] });
  expect(requests[1].body.messages[2].reasoning_details).toEqual([
    { type: "reasoning.text", index: 0, text: "ab", signature: "S" },
  ]);
});

it("keeps results together, alternates roles and sends only whole characters", async () => {
  const { model, requests } = await setup(OK);
  const silent = assistant([{ type: "thinking", thinking: "…" }, text(" ")]);
  const step = [assistant([call("a"), call("b")]), result("a", [IMAGE]), result("b")];
  await ask(model, { messages: [user("one \ud83e"), silent, user("🦞"), ...step, user("more")] });
  const { messages } = requests[0].body;
  expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool", "tool", "user"]);
  expect(messages[1].content).toBe("one \ufffd\n\n🦞");
});
