import { expect, it } from "vitest";
import { openaiCompatible } from "../index.js";
import { ask, chunk, serve, sse } from "../server.fixture.js";

const KEY = "sk-very-secret-key";
async function failure(answer) {
  const { baseUrl, requests } = await serve(answer);
  const error = await ask(openaiCompatible({ baseUrl, model: "m", apiKey: KEY })).catch((thrown) => thrown);
  expect(requests).toHaveLength(1);
  return error;
}

it.each([
  [401, `Incorrect API key provided: ${KEY}.`, "auth"],
  [400, "API key not valid. Please pass a valid API key.", "auth"],
  [403, "Forbidden", "auth"],
  [402, "Insufficient Balance", "billing"],
  [429, "insufficient_quota", "billing"],
  [400, "Your credit balance is too low", "billing"],
  [429, "You exceeded your current quota, please check your plan and billing details", "rate_limit"],
  [429, "Too many tokens per minute, reduce the length of the prompt", "rate_limit"],
  [529, "Overloaded", "overloaded"],
  [503, "Loading model", "overloaded"],
  [504, "Gateway timeout", "timeout"],
  [404, "model 'm' not found", "not_found"],
  [400, "Model Not Exist", "not_found"],
  [400, "prompt is too long: 210000 tokens > 200000 maximum", "overflow"],
  [400, "This model's maximum context length is 8192 tokens", "overflow"],
  [500, "the request exceeds the available context size", "overflow"],
  [400, "上下文过长，请减少输入", "overflow"],
  [400, "輸入長度超過模型上限", "overflow"],
  [400, "입력이 너무 깁니다", "overflow"],
  [400, "コンテキストが長すぎます", "overflow"],
  [400, "Превышена длина контекста", "overflow"],
  [400, "Die Eingabe ist zu lang", "overflow"],
  [400, "输入图片大小超过限制", "invalid_request"],
  [400, "Token budget exceeded: the prompt is too long", "overflow"],
  [400, "max_tokens 超出范围", "invalid_request"],
  [429, "输入 token 超过每分钟限制", "rate_limit"],
  [400, "You have reached your specified API usage limits. You will regain access on 2027-01-01.", "billing"],
  [400, "Budget has been exceeded! Current cost: 11, Max budget: 10", "billing"],
  [403, "Key limit exceeded", "billing"],
  [429, "余额不足或无可用资源包", "billing"],
  [400, "The response was filtered by the content management policy", "refused"],
  [400, "Something\nelse", "invalid_request"],
])("reads %i %j as %s, on one line and without the key", async (status, message, kind) => {
  const error = await failure({ status, body: { error: { message } } });
  expect(error.kind).toBe(kind);
  expect(error.message).toContain(`HTTP ${status}`);
  expect(error.stack).not.toContain(KEY);
  expect(error.message).not.toMatch(/[\n{]/);
  expect(error.cause).toBeUndefined();
});

it.each([
  [{ "retry-after": "2" }, {}, 2000],
  [{ "retry-after": "2", "retry-after-ms": "1500" }, {}, 1500],
  [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, {}, 0],
  [{ "retry-after": "soon" }, {}, undefined],
  [{}, [{ error: { details: [{ retryDelay: "7s" }] } }], 7000],
])("reads the wait from %j %j", async (headers, body, wait) => {
  expect((await failure({ status: 429, headers, body })).retryAfterMs).toBe(wait);
});

it("reads a complaint whose characters are escaped", async () => {
  const body = String.raw`{"error":"\u4e0a\u4e0b\u6587\u8fc7\u957f"}`;
  expect((await failure({ status: 400, body })).kind).toBe("overflow");
});

it("reads the status that a gateway puts inside the stream", async () => {
  expect((await failure(sse({ error: { code: 429, message: "Slow down" } }))).kind).toBe("rate_limit");
});

it("reports a filtered reply as refused", async () => {
  expect((await failure(sse(chunk({}, "content_filter")))).kind).toBe("refused");
});

it("points at the address when it serves a web page or redirects", async () => {
  const page = await failure({ body: "<html></html>", headers: { "content-type": "text/html" } });
  expect(page.message).toMatch(/a web page.*baseUrl/);
  const moved = await failure({ status: 307, body: "", headers: { location: "/elsewhere" } });
  expect(moved.message).toContain("moved to /elsewhere");
});

it("names an unreachable address, without the password in it", async () => {
  const { baseUrl, close } = await serve("");
  close();
  const model = openaiCompatible({ baseUrl: baseUrl.replace("//", "//me:hunter2@"), model: "m" });
  const error = await ask(model).catch((thrown) => thrown);
  expect(error.kind).toBe("network");
  expect(error.message).toContain(`${baseUrl}/chat/completions (ECONNREFUSED)`);
});
