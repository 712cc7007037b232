import { expect, it } from "vitest";
import { call, testGateway } from "../../gateway.fixture.js";

// What needs a real browser is in tooling/real.
it("offers the tool only while it is enabled, and refuses what it can before any browser starts", async () => {
  const { request, say, does, model } = await testGateway({ browser: { executablePath: "/none/chrome" } });
  await say("Hi");
  expect(JSON.stringify(model.requests[0].tools)).not.toContain("browser");
  await request("config.patch", { raw: "{ browser: { enabled: true } }" });
  const open = (targetUrl) => call("browser", { action: "open", targetUrl });
  expect(
    await does(
      open("file:///a"),
      open("http://127.0.0.1:1/"),
      call("browser", { action: "snapshot" }),
      call("browser", { action: "start" }),
    ),
  ).toEqual(
    ["only whole http", "is a private address", "No tab is open", "no browser at /none/chrome"].map((text) =>
      expect.stringContaining(text),
    ),
  );
  await expect(request("browser.login", { url: "http://127.0.0.1:1/" })).rejects.toThrow("private address");
  expect([await request("browser.login.done"), await request("browser.stop")]).toEqual([
    { ok: true },
    { ok: true },
  ]);
});
