import { memoryRecords } from "@openclaw/core/testing";
import { expect, it } from "vitest";
import { anthropic, createCatalog, ollama, openaiResponses } from "../index.js";
import { ask, assistant, call, OK, result, serve, sse, text, user } from "../server.fixture.js";

const catalog = (providers) => createCatalog({ models: { providers }, env: {}, quirks: memoryRecords() });
const opened = (blocks, ...more) =>
  sse(
    ...blocks.map((content_block, index) => ({ type: "content_block_start", index, content_block })),
    ...more,
    {
      type: "message_delta",
      delta: { stop_reason: "end_turn" },
    },
  );

it.each([
  [[], "a"],
  [[""], "a"],
  [["{}"], "a"],
  [['{"path":', '"b"}'], "b"],
])("reads a call's input from its opening block, with the deltas %j", async (pieces, path) => {
  const blocks = [
    { type: "tool_use", id: "c", name: "read", input: { path: "a" } },
    { type: "thinking", thinking: "hm", signature: "S" },
  ];
  const deltas = pieces.map((partial_json) => ({
    type: "content_block_delta",
    index: 0,
    delta: { type: "input_json_delta", partial_json },
  }));
  const { baseUrl } = await serve(opened(blocks, ...deltas));
  expect((await ask(anthropic({ baseUrl, model: "m" }))).content).toEqual([
    { ...call("c"), arguments: { path } },
    { type: "thinking", thinking: "hm", thinkingSignature: "S" },
  ]);
});

it("pays for a rejected signature once, and keeps the signatures that follow", async () => {
  const signed = (signature) => [{ type: "thinking", thinking: "hm", signature }, text("ok")];
  const { baseUrl, requests } = await serve((body) =>
    JSON.stringify(body).includes("OLD")
      ? { status: 400, body: { error: { message: "Invalid `signature` in `thinking` block" } } }
      : opened(signed("NEW")),
  );
  const model = anthropic({ baseUrl, model: "m" });
  const old = assistant([{ type: "thinking", thinking: "hm", thinkingSignature: "OLD" }, text("ok")], model);
  const messages = [user("1"), old, user("2")];
  messages.push(assistant((await ask(model, { messages })).content, model), user("3"));
  await ask(anthropic({ baseUrl, model: "m" }), { messages });
  expect(requests.map(({ body }) => JSON.stringify(body).match(/OLD|NEW/g))).toEqual([
    ["OLD"],
    null,
    ["NEW"],
  ]);
});

it("replays each Responses message with its type, and with its phase to its author", async () => {
  const says = (delta, phase) => [
    { type: "response.output_text.delta", delta },
    { type: "response.output_item.done", item: { type: "message", phase, content: [{ text: delta }] } },
  ];
  const { baseUrl, requests } = await serve(
    sse(...says("Looking.", "commentary"), ...says("42", "final_answer"), {
      type: "response.completed",
      response: {},
    }),
  );
  const model = openaiResponses({ baseUrl, model: "m" });
  const messages = [user("hi"), assistant((await ask(model)).content, model), user("and?")];
  await ask(model, { messages });
  await ask(openaiResponses({ baseUrl, model: "other" }), { messages });
  expect(requests[1].body.input.slice(0, 3)).toEqual([
    { type: "message", role: "user", content: [{ type: "input_text", text: "hi" }] },
    { type: "message", role: "assistant", content: "Looking.", phase: "commentary" },
    { type: "message", role: "assistant", content: "42", phase: "final_answer" },
  ]);
  expect(JSON.stringify(requests[2].body)).not.toContain("phase");
});

it("forbids Ollama to cut the prompt", async () => {
  const { baseUrl, requests } = await serve('{"done":true,"done_reason":"stop"}\n');
  await ask(ollama({ baseUrl, model: "m" }));
  expect(requests[0].body).toMatchObject({ truncate: false, shift: false });
});

it.each([
  ["openrouter/anthropic/claude-sonnet-4.6", {}, [0, 1, 3]],
  ["openrouter/anthropic/claude-sonnet-4.6", { cacheRetention: "none" }, []],
  ["openrouter/openai/gpt-5.5", {}, []],
  ["proxy/claude-sonnet-4-6", {}, []],
  ["proxy/claude-sonnet-4-6", { cacheRetention: "short" }, [0, 1, 3]],
])("puts cache marks for %s with %j on the messages %j", async (ref, params, expected) => {
  const { baseUrl, requests } = await serve(OK);
  const model = catalog({ openrouter: { baseUrl }, proxy: { baseUrl } }).resolve(ref, params);
  await ask(model, { messages: [user("hi"), assistant([call("a")]), result("a")] });
  const marked = requests[0].body.messages.flatMap(({ content }, at) =>
    content?.[0].cache_control ? [at] : [],
  );
  expect(marked).toEqual(expected);
});

it.each([
  ["off", "disabled", undefined],
  ["low", "enabled", "low"],
])("sends DeepSeek the thinking level %s", async (thinking, type, effort) => {
  const { baseUrl, requests } = await serve(OK);
  await ask(catalog({ deepseek: { baseUrl } }).resolve("deepseek/deepseek-v4-flash"), { thinking });
  expect([requests[0].body.thinking, requests[0].body.reasoning_effort]).toEqual([{ type }, effort]);
});

it("prices a long prompt at the higher rate, unless the config gives the price", async () => {
  const listed = catalog({}).resolve("openai/gpt-5.5");
  expect([await listed.price(), await listed.price(272_000), await listed.price(272_001)]).toMatchObject([
    { input: 5, output: 30 },
    { input: 5, output: 30 },
    { input: 10, output: 45, cacheRead: 1 },
  ]);
  const own = catalog({ openai: { models: [{ id: "gpt-5.5", cost: { input: 1, output: 2 } }] } });
  expect(await own.resolve("openai/gpt-5.5").price(300_000)).toMatchObject({ input: 1, output: 2 });
});
