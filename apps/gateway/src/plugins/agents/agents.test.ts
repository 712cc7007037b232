import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { embedGateway } from "../../index.js";

function gatewayWith(config, folders = [], env = {}) {
  const home = mkdtempSync(join(tmpdir(), "openclaw-gateway-"));
  const state = join(home, ".openclaw");
  for (const folder of ["", ...folders]) mkdirSync(join(state, folder), { recursive: true });
  writeFileSync(join(state, "openclaw.json"), typeof config === "string" ? config : JSON.stringify(config));
  const gateway = embedGateway({ env: { HOME: home, ...env } });
  onTestFinished(() => gateway.close().then(() => rmSync(home, { recursive: true })));
  const agents = async () =>
    (await gateway.request("agents.details", {})).map(
      ({ id, workspace }) => `${id} ${workspace.slice(home.length)}`,
    );
  return { gateway, agents, configText: () => readFileSync(join(state, "openclaw.json"), "utf8") };
}

it.each([
  [{}, [], ["default /.openclaw/agents/default/workspace"]],
  [{}, ["workspace"], ["main /.openclaw/workspace"]],
  [
    {},
    ["agents/x/workspace"],
    ["default /.openclaw/agents/default/workspace", "x /.openclaw/agents/x/workspace"],
  ],
  [
    {
      agents: {
        list: [
          { id: "A", workspace: "~/a" },
          { id: "b", default: true },
        ],
      },
    },
    ["workspace-b"],
    ["b /.openclaw/workspace-b", "a /a"],
  ],
  [
    { agents: { entries: { a: {}, b: {} }, defaults: { workspace: "~/w", systemAgent: { agentId: "b" } } } },
    [],
    ["b /w", "a /.openclaw/agents/a/workspace"],
  ],
  [
    { agents: { defaults: { workspace: "/gone/.openclaw/workspace" } } },
    ["workspace"],
    ["main /.openclaw/workspace"],
  ],
])("finds the agents of %j with the folders %j, the default first", async (config, folders, expected) => {
  expect(await gatewayWith(config, folders).agents()).toEqual(expected);
});

it.each([{}, { agents: { list: [{ id: "first" }] } }, { agents: { entries: { first: {} } } }])(
  "adds and deletes an agent in the form of %j, keeping the default",
  async (config) => {
    const { gateway, agents } = gatewayWith(config);
    const before = await agents();
    await gateway.request("agents.add", { id: "main", model: "openai/x" });
    expect(await agents()).toEqual([...before, "main /.openclaw/agents/main/workspace"]);
    expect((await gateway.request("models.list", { agentId: "main" })).primary).toBe("openai/x");
    await gateway.request("agents.delete", { agentId: "main" });
    expect(await agents()).toEqual(before);
  },
);

it("lets a key in the environment choose the model only when the config does not", async () => {
  const primary = async (config) =>
    (await gatewayWith(config, [], { ANTHROPIC_API_KEY: "k" }).gateway.request("models.list", {})).primary;
  expect([await primary({}), await primary({ agents: { defaults: { model: "openai/x" } } })]).toEqual([
    expect.stringMatching(/^anthropic\//),
    "openai/x",
  ]);
});

it("warns of an unknown key, but refuses a wrong value or a misspelt cap with its line", async () => {
  const validate = (text) => gatewayWith(text).gateway.request("config.validate", {});
  expect(await validate("{ agents: { defaults: { modle: 1 } }, _comment: 1 }")).toMatchObject({
    valid: true,
    warnings: [{ path: "agents.defaults.modle" }],
  });
  expect(
    (await validate("{ agents: { list: [\n{ id: 'a',\n model: { primary: 1 } }] } }")).issues,
  ).toMatchObject([{ path: "agents.list[0].model.primary", line: 3 }]);
  expect((await validate("{ agents: { defaults: { budget: { dailyUSD: 1 } } } }")).valid).toBe(false);
});

it("patches the config without showing or losing a secret, and notices a concurrent edit", async () => {
  const { gateway, configText } = gatewayWith("{ gateway: { auth: { token: 'hunter22' } } /* mine */ }");
  const { config, hash } = await gateway.request("config.get", {});
  expect(JSON.stringify(config)).not.toContain("hunter22");
  const raw = JSON.stringify({ gateway: { ...config.gateway, port: 1 } });
  await gateway.request("config.patch", { raw, baseHash: hash });
  expect(configText()).toBe(`{ gateway: { auth: { token: 'hunter22' }, "port": 1 } /* mine */ }`);
  await expect(gateway.request("config.patch", { raw, baseHash: hash })).rejects.toThrow("has changed");
});
