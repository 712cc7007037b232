import { memoryRecords } from "@openclaw/core/testing";
import { describe, expect, it } from "vitest";
import { BUILT_IN_PROVIDERS, createCatalog, modelsSchema } from "../index.js";
import { ask, IMAGE, OK, serve, user } from "../server.fixture.js";

const catalog = (providers = {}, env = {}, more = {}) =>
  createCatalog({ models: modelsSchema.parse({ providers }), env, quirks: memoryRecords(), ...more });

it("splits a ref at the first slash and explains one it cannot resolve", () => {
  expect(catalog().resolve("OpenRouter/a/b")).toMatchObject({
    provider: "openrouter",
    id: "a/b",
    contextWindow: 200_000,
  });
  expect(() => catalog().resolve("nope/m")).toThrow(/No provider "nope".*anthropic/);
  expect(() => catalog().resolve("gpt")).toThrow(expect.objectContaining({ code: "model_unknown" }));
  expect(() => catalog().resolve("openai/m", { temperature: "hot" })).toThrow(/openai\/m \(temperature/);
});

it("chooses a default and reports availability by the keys in the environment", () => {
  expect(catalog({}, { OPENAI_API_KEY: " ", OLLAMA_API_KEY: "x" }).defaultRef()).toBeUndefined();
  const keyed = catalog(
    { a: { models: [{ id: "m" }] }, b: { apiKey: "${B}", models: [{ id: "m" }] } },
    { UPSTAGE_API_KEY: "k" },
  );
  expect(keyed.defaultRef()).toBe("upstage/solar-pro2");
  expect(keyed.list().flatMap((model) => (model.available ? model.provider : []))).toEqual(["upstage", "a"]);
  const replaced = catalog({}, { OPENAI_API_KEY: "k" }, { models: { mode: "replace" } });
  expect([replaced.list(), replaced.defaultRef()]).toEqual([[], undefined]);
});

it.each([
  [{ api: "{{API_FORMAT}}" }, /"{{API_FORMAT}}" is not supported; set models.providers.p.api/],
  [{ baseUrl: "{{BASE_URL}}" }, /set models.providers.p.baseUrl/],
  [{ apiKey: "${LOCAL_KEY}" }, /variable LOCAL_KEY/],
  [{ headers: { "x-token": "a ${TOKEN}" } }, /variable TOKEN/],
  [{ apiKey: "키" }, /apiKey has a character/],
])("loads %j, and fails on use without sending anything", async (settings, message) => {
  const { baseUrl, requests } = await serve(OK);
  const model = catalog({ p: { baseUrl, ...settings } }).resolve("p/m");
  await expect(ask(model)).rejects.toThrow(message);
  expect(requests).toEqual([]);
});

it("takes a key from the config, the provider's variable or the store, and names it when rejected", async () => {
  const { baseUrl, requests } = await serve({ status: 401, body: {} });
  const env = { OPENAI_API_KEY: "from-env\n", OPENAI_BASE_URL: baseUrl };
  const storedKey = async (provider) => (provider === "stored" ? "from-store" : undefined);
  const models = catalog(
    { own: { baseUrl, apiKey: "from-config" }, stored: { baseUrl }, bare: { baseUrl } },
    env,
    { storedKey },
  );
  for (const [provider, authorization, advice] of [
    ["own", "Bearer from-config", "check models.providers.own.apiKey"],
    ["openai", "Bearer from-env", "check OPENAI_API_KEY"],
    ["stored", "Bearer from-store", "check the stored auth profile"],
    ["bare", undefined, "set models.providers.bare.apiKey"],
  ]) {
    await expect(ask(models.resolve(`${provider}/m`))).rejects.toThrow(advice);
    expect([requests.at(-1).url, requests.at(-1).headers.authorization]).toEqual([
      "/chat/completions",
      authorization,
    ]);
  }
});

it("applies a model's settings, params and compat to the request", async () => {
  const { baseUrl, requests } = await serve(OK);
  const model = {
    id: "m",
    maxTokens: 9,
    input: ["text"],
    compat: { maxTokensField: "max_tokens", thinkingFormat: "qwen" },
  };
  const models = catalog({
    g: { baseUrl, api: "google-generative-ai", headers: { "User-Agent": "mine" }, models: [model] },
  });
  const { notices } = await ask(models.resolve("g/m", { temperature: 0 }), {
    thinking: "low",
    messages: [user(IMAGE)],
  });
  expect(requests[0]).toMatchObject({
    url: "/v1beta/openai/chat/completions",
    headers: { "user-agent": "mine" },
    body: { max_tokens: 9, temperature: 0, enable_thinking: true, stream_options: { include_usage: true } },
  });
  expect(notices).toEqual([expect.stringContaining("cannot see images")]);
});

it("sets Ollama's window, or warns where the API cannot", async () => {
  const native = await serve('{"done":true}\n');
  const model = catalog({ ollama: { baseUrl: `${native.baseUrl}/v1` } }).resolve("ollama/m");
  await ask(model);
  expect(native.requests[0]).toMatchObject({
    url: "/api/chat",
    body: { options: { num_ctx: model.contextWindow } },
  });

  const { baseUrl } = await serve(OK);
  const compatible = catalog({ ollama: { baseUrl, api: "openai-completions" } }).resolve("ollama/m");
  expect((await ask(compatible, { system: "가".repeat(5000) })).notices).toEqual([
    expect.stringContaining("may not fit"),
  ]);
});

describe("prices", () => {
  const price = (cost) =>
    catalog({ p: { baseUrl: "http://127.0.0.1", models: [{ id: "gpt-4o", cost }] } })
      .resolve("p/gpt-4o")
      .price();

  it("come from the config, and are unknown rather than zero", async () => {
    expect(await price({ input: 2, output: 8 })).toEqual({
      input: 2,
      output: 8,
      cacheRead: 2,
      cacheWrite: 2,
    });
    expect(await price({ input: 2 })).toBeUndefined();
    expect(await price(undefined)).toBeUndefined();
    expect(await catalog().resolve("openai/no-such-model").price()).toBeUndefined();
  });

  const listed = BUILT_IN_PROVIDERS.filter(({ id, local }) => !local && id !== "upstage");
  it.each(listed)("come from the public table for the default model of $id", async ({ id, defaultModel }) => {
    const found = await catalog().resolve(`${id}/${defaultModel}`).price();
    expect(found?.output).toBeGreaterThan(found?.cacheRead);
  });
});
