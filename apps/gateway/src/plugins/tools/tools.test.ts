import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("keeps the list of commands that run unasked", async () => {
  const { request } = await testGateway();
  await request("exec.allowlist.add", { pattern: "/usr/bin/git" });
  expect((await request("exec.allowlist.get")).allowlist).toMatchObject([{ pattern: "/usr/bin/git" }]);
  await request("exec.allowlist.remove", { pattern: "/usr/bin/git" });
  await expect(request("exec.allowlist.remove", { pattern: "/usr/bin/git" })).rejects.toThrow(/not listed/);
});
