import { memoryRecords } from "@openclaw/core/testing";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { openaiCompatible } from "../index.js";
import { ask, assistant, call, IMAGE, OK, result, serve, text, user } from "../server.fixture.js";
import { portableRequest } from "./portable-request.js";

const request = {
  thinking: "high",
  messages: [user("one"), user("two", IMAGE), assistant([call("read:0")]), result("read:0"), user("three")],
};
const caller = (body) => body.messages.find((message) => message.tool_calls);
const has = (pattern) => (body) => pattern.test(JSON.stringify(body));

const DEMANDS = [
  ["Unsupported parameter: 'max_completion_tokens'", (body) => body.max_tokens !== 50],
  ["Unrecognized request argument supplied: stream_options", has(/stream_options/)],
  ["`temperature` is deprecated for this model.", has(/temperature/)],
  [
    "Tool call id was x but must be a-z, A-Z, 0-9, with a length of 9.",
    (body) => !/^[a-z0-9]{9}$/i.test(caller(body).tool_calls[0].id),
  ],
  ["Unexpected role 'user' after role 'tool'", (body) => body.messages.at(-2).role === "tool"],
  [
    "function_response.name: Name cannot be empty.",
    (body) => body.messages.some((each) => each.role === "tool" && !each.name),
  ],
  ["System role not supported", (body) => body.messages[0].role === "system" || !has(/Be brief/)(body)],
  ["messages.2.content must be a string", (body) => caller(body).content === null],
  [
    "The `reasoning_content` in the thinking mode must be passed back to the API.",
    (body) => !caller(body).reasoning_content,
  ],
  [
    "Function call is missing a thought_signature in functionCall parts.",
    (body) => !caller(body).tool_calls[0].extra_content,
  ],
  ["Unrecognized request argument supplied: reasoning_effort", has(/reasoning_effort/)],
  ['Unknown name "additionalProperties" at tools[0]', has(/additionalProperties/)],
  ["unknown variant `image_url`, expected `text`", has(/image_url/)],
  ["gemma3 does not support tools", (body) => "tools" in body],
];

async function strictServer(demands) {
  const server = await serve((body) => {
    const unmet = demands.find(([, breaks]) => breaks(body));
    return unmet ? { status: 400, body: { error: { message: unmet[0] } } } : OK;
  });
  const quirks = memoryRecords();
  const params = { temperature: 0.2, maxTokens: 50 };
  return {
    ...server,
    quirks,
    start: () => openaiCompatible({ baseUrl: server.baseUrl, model: "m", params, quirks }),
  };
}

it.each(DEMANDS)("adapts to %j and remembers it after a restart", async (...demand) => {
  const { start, requests } = await strictServer([demand]);
  expect((await ask(start(), request)).content).toEqual([text("ok")]);
  await ask(start(), request);
  expect(requests).toHaveLength(3);
  expect(requests[2].body).toEqual(requests[1].body);
});

it("meets every demand at once, and says what the model missed", async () => {
  const { start, requests } = await strictServer(DEMANDS);
  await ask(start(), request);
  expect(requests).toHaveLength(DEMANDS.length + 1);
  const { notices } = await ask(start(), {
    messages: [user(IMAGE), assistant([call("a")]), result("a"), assistant([text("b")]), user(IMAGE)],
  });
  expect(notices.join()).toMatch(/cannot see images.*cannot call tools/);
});

it("tries a remedy once, and forgets one that did not help", async () => {
  const { start, requests, quirks } = await strictServer([
    ["stream_options or reasoning_effort", () => true],
  ]);
  await expect(ask(start(), request)).rejects.toMatchObject({ kind: "invalid_request" });
  expect(requests).toHaveLength(2);
  expect(await quirks.list()).toEqual([]);
});

it("drops a signature that no longer verifies, for that request only", async () => {
  const { start, quirks } = await strictServer([["Corrupted thought signature.", has(/OLD/)]]);
  const model = start();
  const signed = { ...call("a"), providerData: { extra_content: "OLD" } };
  await ask(model, { messages: [user("hi"), assistant([signed], model), result("a")] });
  expect(await quirks.list()).toEqual([]);
});

it("keeps the reply when the quirk cannot be saved", async () => {
  const { start, quirks } = await strictServer([DEMANDS[1]]);
  quirks.update = () => Promise.reject(new Error("disk full"));
  expect(await ask(start())).toMatchObject({
    content: [text("ok")],
    notices: [expect.stringContaining("disk full")],
  });
});

it("turns any call ids into valid, distinct, paired and stable ones", () => {
  const spec = { api: "anthropic-messages", provider: "p", id: "m" };
  const ids = fc.uniqueArray(fc.string({ unit: "grapheme", maxLength: 80, size: "max" }), { minLength: 1 });
  const property = fc.property(ids, fc.boolean(), (given, nine) => {
    const quirks = new Set(nine ? ["nine_character_ids"] : []);
    const history = given.flatMap((id) => [assistant([call(id)]), result(id)]);
    const port = (messages) => portableRequest({ system: "", tools: [], messages }, spec, quirks).messages;
    const messages = port(history);
    const called = messages.flatMap((each) => each.content[0].id ?? []);
    for (const id of called) expect(id).toMatch(nine ? /^[a-zA-Z0-9]{9}$/ : /^[\w-]{1,40}$/);
    expect(new Set(called).size).toBe(given.length);
    expect(messages.flatMap((each) => each.toolCallId ?? [])).toEqual(called);
    expect(port(history.slice(0, 2))).toEqual(messages.slice(0, 2));
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ["it learned itself", (stored) => stored],
  ["an earlier release stored", (stored) => Object.keys(stored)],
])("meets a demand that %s for a day, and then asks afresh", async (_, asStored) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const demands = [DEMANDS.at(-1)];
  const { start, requests, quirks } = await strictServer(demands);
  await ask(start());
  await quirks.update((await quirks.list())[0].key, asStored);
  demands.pop();
  const running = start();
  const hasTools = async (model) => (await ask(model)) && "tools" in requests.at(-1).body;
  expect(await hasTools(running)).toBe(false);
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  expect([await hasTools(running), await hasTools(start())]).toEqual([true, true]);
});
