import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

// A whole sign-in is in tooling/real.
it("says why a sign-in cannot start or finish, and leaves the config alone", async () => {
  const servers = { local: { command: "x" }, gone: { url: "http://127.0.0.1:1/mcp" } };
  const { request } = await testGateway({ mcp: { servers } });
  const redirectUrl = "http://127.0.0.1:1/back";
  await expect(request("mcp.login.start", { name: "local", redirectUrl })).rejects.toThrow("has no url");
  await expect(request("mcp.login.start", { name: "gone", redirectUrl })).rejects.toThrow(
    "Could not sign in",
  );
  await expect(request("mcp.login.finish", { name: "gone", code: "c" })).rejects.toThrow(
    "No sign-in is under way",
  );
  await expect(request("mcp.logout", { name: "other" })).rejects.toThrow('No MCP server "other"');
  expect(await request("mcp.list")).toEqual({ servers });
});
