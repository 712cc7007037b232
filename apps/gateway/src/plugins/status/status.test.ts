import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("counts sessions and spending, and reports health only while a gateway serves", async () => {
  const { request, say, serve } = await testGateway();
  await say("hello", { text: "hi", usage: { input: 100, output: 7 } });
  expect((await request("status")).agents).toMatchObject([
    { id: "default", sessions: 1, today: { output: 7 } },
  ]);
  expect((await request("usage.report")).total).toMatchObject({ input: 100, requests: 1 });
  await expect(request("health")).rejects.toThrow(/No gateway is running/);
  expect(await (await serve()).request("health")).toMatchObject({ ok: true, sessions: { count: 1 } });
});
