import { expect, it, vi } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("takes a message once, lets a client wait for it, and shows it in the history", async () => {
  const { request, script, model } = await testGateway();
  expect(await request("agent.ready")).toMatchObject({ ignored: [], unmigrated: [] });
  script("안녕하세요");
  const send = () => request("chat.send", { message: "안녕", idempotencyKey: "one" });
  expect(await send()).toEqual({ runId: "one", status: "started" });
  expect(await request("agent.wait", { runId: "one" })).toMatchObject({ status: "ok" });
  expect(await send()).toEqual({ runId: "one", status: "ok" });
  expect(model.requests).toHaveLength(1);
  const { messages } = await request("chat.history");
  expect(messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
});

it("shows an injected note to the model with the next turn, and the prompt without any", async () => {
  const { request, say, sent, model } = await testGateway();
  await say("first");
  await request("chat.inject", { message: "the build is green", label: "ci" });
  expect((await request("prompt.get")).tools).toContain("read");
  expect(model.requests).toHaveLength(1);
  await request("agent", { message: "and?", idempotencyKey: "two" });
  await request("agent.wait", { runId: "two" });
  expect(sent().join()).toContain("[ci] the build is green");
});

it("stops a turn whose model hangs", async () => {
  const { request, script, model } = await testGateway();
  script({ hang: true });
  await request("chat.send", { message: "hi", idempotencyKey: "stuck" });
  await vi.waitUntil(() => model.requests.length > 0, 10_000);
  expect(await request("chat.abort")).toMatchObject({ aborted: true, runIds: ["stuck"] });
});
