import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";

it("adds, shows and removes a server, and hides its secrets", async () => {
  const { request } = await testGateway();
  await request("mcp.set", { name: "notes", raw: '{ command: "notes", env: { TOKEN: "hunter2-hunter2" } }' });
  expect(await request("mcp.get", { name: "notes" })).toMatchObject({ command: "notes" });
  expect(JSON.stringify(await request("mcp.list"))).not.toContain("hunter2");
  await expect(request("mcp.set", { name: "empty", raw: "{}" })).rejects.toThrow(/"command" or a "url"/);
  await request("mcp.unset", { name: "notes" });
  expect(await request("mcp.list")).toEqual({ servers: {} });
});
