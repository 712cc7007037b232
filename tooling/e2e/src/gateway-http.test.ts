import { request } from "node:http";
import OpenAI from "openai";
import { expect, it } from "vitest";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";
import { until } from "./support/socket.js";

const ENDPOINTS = {
  http: { endpoints: { chatCompletions: { enabled: true }, responses: { enabled: true } } },
};
const IMAGE = "data:image/png;base64,aGk=";

async function serving(answer, options) {
  const { home, model } = await homeWithModel(answer, {
    gateway: ENDPOINTS,
    model: { input: ["text", "image"] },
    ...options,
  });
  const gateway = await home.gateway();
  const send = (path, body, headers = { authorization: `Bearer ${gateway.token}` }) =>
    fetch(gateway.url + path, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  return {
    home,
    model,
    gateway,
    send,
    openai: new OpenAI({ baseURL: `${gateway.url}/v1`, apiKey: gateway.token }),
  };
}

it("serves the openai SDK on both endpoints, streamed or not, with images", async () => {
  const { openai, model } = await serving(() => ({ text: ["안녕", "하세요"] }));
  expect((await openai.models.list()).data.map(({ id }) => id)).toEqual(["openclaw", "openclaw/default"]);
  const messages = [
    { role: "system", content: "Be formal." },
    { role: "user", content: "I am Min." },
    { role: "assistant", content: "Hello." },
    {
      role: "user",
      content: [
        { type: "text", text: "What is this?" },
        { type: "image_url", image_url: { url: IMAGE } },
      ],
    },
  ];
  const streamed = await openai.chat.completions
    .stream({ model: "openclaw", messages, stream_options: { include_usage: true } })
    .finalChatCompletion();
  expect(streamed).toMatchObject({
    choices: [{ message: { content: "안녕하세요" }, finish_reason: "stop" }],
    usage: { total_tokens: 12 },
  });
  expect(JSON.stringify(model.requests[0].messages.slice(1))).toMatch(
    /Be formal.*I am Min.*What is this.*base64,aGk=/,
  );

  for (const content of ["one", "two"])
    await openai.chat.completions.create({
      model: "openclaw/default",
      user: "u",
      messages: [{ role: "user", content }],
    });
  expect(model.requests.at(-1).messages.slice(1).map(textOf).join()).toMatch(/one,안녕하세요,.*two$/);

  const input = [
    {
      role: "user",
      content: [
        { type: "input_text", text: "first" },
        { type: "input_image", image_url: IMAGE },
      ],
    },
  ];
  const response = await openai.responses.stream({ model: "openclaw", input }).finalResponse();
  expect(response.output[0].content[0].text).toBe("안녕하세요");
  expect(
    (await openai.responses.create({ model: "openclaw", input: "second", previous_response_id: response.id }))
      .output_text,
  ).toBe("안녕하세요");
  expect(JSON.stringify(model.requests.at(-1))).toMatch(/first.*aGk=.*second/);

  await expect(openai.chat.completions.create({ model: "gpt-4o", messages })).rejects.toMatchObject({
    status: 400,
  });
  model.answer = () => ({ status: 401 });
  const before = model.requests.length;
  await expect(
    openai.chat.completions.create({ model: "openclaw", messages, stream: true }),
  ).rejects.toMatchObject({ status: 502 });
  expect(model.requests).toHaveLength(before + 1);
});

it("guards every route but the health checks", async () => {
  const { send, gateway, home } = await serving();
  const status = async (...args) => (await send(...args)).status;
  const token = { authorization: `Bearer ${gateway.token}` };
  expect([await status("/healthz", undefined, {}), await status("/readyz", undefined, {})]).toEqual([
    200, 200,
  ]);
  expect(await status("/metrics", undefined, { "x-forwarded-for": "192.0.2.1" })).toBe(401);
  expect(
    await (await send("/metrics", undefined, { ...token, origin: "https://elsewhere.example" })).text(),
  ).toContain("gateway.controlUi.allowedOrigins");
  const rebound = await new Promise((resolve) =>
    request(`${gateway.url}/metrics`, { headers: { ...token, host: "rebound.example" } }, resolve).end(),
  );
  expect(rebound.resume().statusCode).toBe(403);
  expect(await status("/v1/responses", { input: "x".repeat(21 * 1024 * 1024) })).toBe(413);
  expect(await status("/tools/invoke", { tool: "exec", args: { command: "true" } })).toBe(404);
  expect(
    await (await send("/tools/invoke", { tool: "read", args: { path: "SOUL.md" } })).json(),
  ).toMatchObject({ ok: true, result: { content: [{ type: "text" }] } });
  expect(await (await send("/metrics")).text()).toMatch(/openclaw_http_responses_total\{status="401"\} 1/);

  for (let attempt = 0; attempt < 10; attempt++)
    await send("/metrics", undefined, { authorization: `Bearer guess${attempt}` });
  expect(await status("/metrics")).toBe(429);
  expect((await home.json("health")).ok).toBe(true);
});

it("takes webhooks on their own token, and runs a repeated one once", async () => {
  const { send, model } = await serving(undefined, { hooks: { enabled: true, token: "hook-secret" } });
  const headers = { "x-openclaw-token": "hook-secret", "idempotency-key": "delivery-1" };
  expect((await send("/hooks/agent", { message: "hi" })).status).toBe(401);
  expect((await send("/metrics", undefined, { authorization: "Bearer hook-secret" })).status).toBe(401);
  for (const _ of [1, 2])
    expect(await (await send("/hooks/agent", { message: "build failed" }, headers)).json()).toEqual({
      ok: true,
      runId: "delivery-1",
    });
  await send("/hooks/wake", { text: "new mail" }, headers);
  await until(() => JSON.stringify(model.requests).includes("new mail"));
  expect(model.requests).toHaveLength(2);
});

it("reloads the config live, survives a bad edit, and leaves a misspelt key alone", async () => {
  const { home, gateway, openai, model } = await serving();
  const ask = (agent = "openclaw") => openai.responses.create({ model: agent, input: "hi" });
  await home.json("agents", "add", "work");
  expect((await ask("openclaw/work")).status).toBe("completed");

  const good = JSON.parse(home.read("openclaw.json"));
  home.write("openclaw.json", "{ broken");
  expect((await ask()).status).toBe("completed");
  expect(gateway.output.stderr).toMatch(/last good config.*line 1/);

  const misspelt = JSON.stringify({ ...good, gateway: { ...good.gateway, prot: 1 } });
  home.write("openclaw.json", misspelt);
  await until(() => gateway.output.stderr.includes("gateway.prot"));
  expect(await home.run("config", "set", "gateway.bnid", "lan")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("gateway.bnid"),
  });
  model.answer = () => ({ status: 400, error: "bad key test-key" });
  await ask().catch(() => {});
  await gateway.stop();
  expect((await (await home.gateway()).stop()).stderr).toContain("gateway.prot");
  expect(home.read("openclaw.json")).toBe(misspelt);
  const log = (await home.json("logs")).lines.join("\n");
  expect(log).toContain("Turn failed");
  expect([log.includes("test-key"), log.includes(gateway.token)]).toEqual([false, false]);
});

it("lets a running turn finish after SIGTERM, with the CLI as its client", async () => {
  const { home, gateway, send } = await serving(
    script(call("exec", { command: "touch started; while [ ! -e go ]; do sleep 0.05; done" }), "finished"),
    {
      tools: { exec: { mode: "full" } },
    },
  );
  expect((await home.run("gateway", "--port", "0")).stderr).toContain("already serves");
  const turn = home.run("agent", "-m", "go");
  await until(() => home.exists(`${WORKSPACE}/started`));
  const stopped = gateway.stop();
  await until(async () => (await send("/readyz")).status === 503);
  expect((await send("/v1/responses", { input: "late" })).status).toBe(503);
  home.write(`${WORKSPACE}/go`, "");
  expect(await turn).toMatchObject({ code: 0, stdout: "finished\n" });
  expect((await stopped).code).toBe(0);
  expect((await home.run("health")).code).toBe(1);
});

it.each([
  [{ bind: "lan", auth: { mode: "none" } }, "needs a token"],
  [{ auth: { token: "${UNSET_TOKEN}" } }, "UNSET_TOKEN"],
  [{ auth: { mode: "trusted-proxy" } }, "not supported"],
])("will not start with %j", async (gateway, cause) => {
  const { home } = await homeWithModel(undefined, { gateway });
  expect(await home.run("gateway", "--port", "0")).toMatchObject({
    code: 78,
    stderr: expect.stringContaining(cause),
  });
});
