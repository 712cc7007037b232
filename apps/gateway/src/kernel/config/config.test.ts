import { expect, it } from "vitest";
import { testGateway } from "../../gateway.fixture.js";
import { REDACTED } from "./secrets.js";

it("keeps every one of several edits that are made at once", async () => {
  const { open, request } = await testGateway();
  const names = ["a", "b", "c", "d", "e", "f"];
  await Promise.all(names.map((id) => open().request("agents.add", { id })));
  await Promise.all(
    names.map((id) => open().request("agents.bind", { agentId: id, bind: [`telegram:${id}`] })),
  );
  await Promise.all(
    ["a", "c"].map((id) => open().request("agents.unbind", { agentId: id, bind: [`telegram:${id}`] })),
  );
  await Promise.all(["a", "c"].map((agentId) => open().request("agents.delete", { agentId })));
  const { config } = await request("config.get");
  expect(config.agents.list.map(({ id }) => id).sort()).toEqual(["b", "d", "default", "e", "f"]);
  expect(config.bindings.map(({ agentId }) => agentId).sort()).toEqual(["b", "d", "e", "f"]);
});

it("reads an included file again once it is repaired or has appeared", async () => {
  const { request, write, read } = await testGateway();
  const model = async () => (await request("models.list")).primary;
  await model();
  write("openclaw.json", { ...JSON.parse(read("openclaw.json")), agents: { $include: "agents.json" } });
  for (const text of [undefined, "{ defaults: "]) {
    if (text) write("agents.json", text);
    expect(await model()).toBe("mock/m1");
  }
  write("agents.json", { defaults: { model: "mock/m2" } });
  expect(await model()).toBe("mock/m2");
});

it("refuses a config or a value that nests too deep", async () => {
  const { request, write } = await testGateway();
  const deep = `${"[".repeat(5000)}${"]".repeat(5000)}`;
  await expect(request("config.put", { path: "meta", raw: deep })).rejects.toThrow("more than 64 levels");
  await expect(request("config.put", { path: "a.".repeat(5000).concat("a"), raw: "1" })).rejects.toThrow(
    "at most 64",
  );
  write("openclaw.json", `{"meta": ${deep}}`);
  expect((await request("config.validate")).issues[0].message).toContain("more than 64 levels");
});

it.each([
  { args: ["--token", "hunter22"] },
  { args: ["--api-key=hunter22"] },
  { args: ["--header", "Authorization: Bearer hunter22"] },
  { args: ["-e", "DB_PASSWORD=hunter22"] },
  { args: ["-c", "server --password hunter22 --port 1"] },
  { args: ["--config", '{"apiKey":"hunter22"}'] },
  { args: ["redis://:hunter22@localhost"] },
  { url: "https://user:hunter22@mcp.test/" },
  { url: "https://${USER}:hunter22@mcp.test/" },
  { url: "https://mcp.test/?access_token=hunter22&x=1" },
  { url: "https://mcp.test/s/hunter22hunter22hunter22hunter22/mcp" },
  { headers: { "X-Anything": "hunter22" } },
  { env: { ANYTHING: "hunter22" } },
  { unknown: { apiKeys: ["hunter22"], clientSecret: "hunter22", passphrase: "hunter22" } },
])("shows a client no secret in %j, and keeps it through a patch", async (given) => {
  const { request, read } = await testGateway({ mcp: { servers: { s: { command: "x", ...given } } } });
  const before = JSON.parse(read("openclaw.json"));
  const { config } = await request("config.get");
  expect(
    JSON.stringify([config, await request("mcp.list"), await request("mcp.get", { name: "s" })]),
  ).not.toContain("hunter22");
  await request("config.patch", { raw: JSON.stringify(config) });
  expect(JSON.parse(read("openclaw.json"))).toEqual(before);
});

it("hides nothing that is no secret", async () => {
  const open = {
    apiKey: "${MY_KEY}",
    headers: { Authorization: "Bearer ${TOKEN}" },
    args: ["-y", "@scope/server-everything", "--port", "80", "--token-file", "/run/token"],
    url: "ssh://git@example.test/team/a-rather-long-name-of-a-repository",
    auth: "oauth",
    maxTokens: 4096,
    sessionKey: "main",
    tokenFile: "~/token",
  };
  const { request } = await testGateway({ meta: { ...open, password: 123_456 } });
  expect((await request("config.get")).config.meta).toEqual({ ...open, password: REDACTED });
});
