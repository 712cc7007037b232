import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("gives the page's address, with the secret where no server sees it, only while a gateway serves", async () => {
  const { request, serve } = await testGateway();
  await expect(request("dashboard.url")).rejects.toThrow(/No gateway is running/);
  const { url, token, request: ask } = await serve();
  expect(await ask("dashboard.url")).toEqual({ url: `${url}/#token=${token}` });
});

it("names the chat apps that can be set up", async () => {
  const { request } = await testGateway();
  expect((await request("dashboard.chatApps")).ids).toContain("telegram");
});
