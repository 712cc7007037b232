import { expect, it } from "vitest";
import { anthropic } from "../../index.js";
import { ask, assistant, call, result, serve, sse, user } from "../../server.fixture.js";

const END = sse({ type: "message_delta", delta: { stop_reason: "end_turn" } });
const LOOP = [user("hi"), assistant([call("read:0"), call("b")]), result("read:0"), result("b"), user("and")];

async function sent(options, request, answer = END) {
  const { baseUrl, requests } = await serve(answer);
  await ask(
    anthropic({ baseUrl: `${baseUrl}/v1/`, model: "claude-sonnet-4-5", apiKey: "key", ...options }),
    request,
  );
  return requests.at(-1);
}

it("joins a step's results and marks the prompt and the last two user turns for caching", async () => {
  const { body, headers, url } = await sent(
    {},
    { messages: [user("first"), assistant([call("z")]), result("z"), ...LOOP] },
  );
  const marked = (blocks) => blocks.map((block) => block.cache_control?.type === "ephemeral");
  expect([url, headers["x-api-key"]]).toEqual(["/v1/messages", "key"]);
  expect(marked(body.system)).toEqual([true]);
  expect(body.messages.map(({ content }) => marked(content))).toEqual([
    [false],
    [false],
    [false, true],
    [false, false],
    [false, false, true],
  ]);
});

it("leaves caching out on request", async () => {
  expect(JSON.stringify((await sent({ params: { cacheRetention: "none" } })).body)).not.toContain(
    "cache_control",
  );
});

it("fits the thinking budget under the limit, and drops the temperature for it", async () => {
  const { body } = await sent({ params: { maxTokens: 4096, temperature: 0 } }, { thinking: "high" });
  expect(body).toMatchObject({ max_tokens: 4096, thinking: { budget_tokens: 3072 } });
  expect(body).not.toHaveProperty("temperature");
});

it("does not start thinking in the middle of another model's calls", async () => {
  expect((await sent({}, { thinking: "high", messages: LOOP })).body).not.toHaveProperty("thinking");
});

it("uses adaptive thinking for newer models, and for any server that asks for it", async () => {
  const adaptive = { thinking: { type: "adaptive" }, output_config: { effort: "high" } };
  expect((await sent({ model: "claude-opus-4-6" }, { thinking: "high" })).body).toMatchObject(adaptive);
  const message = '"thinking.type.enabled" is not supported for this model. Use "thinking.type.adaptive"';
  const picky = (body) =>
    body.thinking.type === "enabled" ? { status: 400, body: { error: { message } } } : END;
  expect((await sent({ model: "alias" }, { thinking: "high" }, picky)).body).toMatchObject(adaptive);
});
