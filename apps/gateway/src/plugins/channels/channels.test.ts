import { expect, it, vi } from "vitest";
import * as z from "zod";
import { testGateway } from "../../gateway.fixture.js";
import { definePlugin, provide } from "../../plugin.js";
import { CHANNEL_KINDS } from "./api.js";

/** A chat app whose ids are words, and in which a private chat is not named after its person. */
async function withPigeons(config = {}) {
  const sent = [];
  let receiver = null;
  const connection = {
    identify: async () => "pigeon-bot",
    listen(next, signal) {
      receiver = next;
      return new Promise((resolve) => signal.addEventListener("abort", resolve));
    },
    render: (markdown) => [markdown],
    send: async ({ to }, { text }) => String(sent.push({ to, text })),
    edit: async (_, id, text) => void Object.assign(sent[id - 1], { text }),
    remove: async () => {},
    typing: async () => {},
    directChat: async (person) => `loft-of-${person}`,
  };
  const kindFor = ({ settingsIn }) => ({
    id: "pigeon",
    bots: (loaded) =>
      [settingsIn(loaded).channels?.pigeon ?? []]
        .flat()
        .map((rules) => ({ accountId: "default", rules, enabled: true, connect: async () => connection })),
    chatOf: (text) => (text.startsWith("user:") ? { person: text.slice(5) } : { to: text }),
    chatHint: "a loft",
    setUp: (_loaded, _account, { botToken }) => [
      { path: ["channels", "pigeon", "botToken"], value: botToken },
    ],
  });
  const pigeons = definePlugin({
    id: "pigeons",
    config: z.object({ channels: z.object({ pigeon: z.looseObject({}).optional() }).optional() }),
    provides: [provide(CHANNEL_KINDS, kindFor)],
  });
  const gateway = await testGateway(config, { plugins: [pigeons] });
  async function hear(person, text) {
    await vi.waitUntil(() => receiver, 10_000);
    const count = sent.length;
    const chat = { to: `loft-of-${person}` };
    await receiver.message({
      id: crypto.randomUUID(),
      chat,
      kind: "direct",
      sender: { id: person, name: person },
      text,
      mentioned: false,
      attachments: [],
    });
    return vi.waitUntil(() => sent[count], 10_000);
  }
  return { ...gateway, outgoing: sent, hear };
}

it("pairs, answers and writes to a person in a chat app that a plugin brings", async () => {
  const { request: offline, serve, hear, outgoing, script } = await withPigeons();
  expect(await offline("channels.guide", { channel: "pigeon" })).toEqual({
    steps: "",
    secrets: { botToken: "Bot token" },
  });
  expect(await offline("channels.add", { channel: "pigeon", botToken: "coo" })).toMatchObject({
    bot: "pigeon-bot",
  });
  const { request } = await serve();
  await hear("wren", "hello?");
  const [{ code }] = (await request("pairing.list", { channel: "pigeon" })).requests;
  expect(await request("pairing.approve", { channel: "pigeon", code })).toMatchObject({
    id: "wren",
    role: "owner",
  });
  script("Good morning.");
  expect(await hear("wren", "hello")).toEqual({ to: "loft-of-wren", text: "Good morning." });

  await request("message.send", { message: "Rain today.", idempotencyKey: "rain" });
  expect(outgoing.at(-1)).toEqual({ to: "loft-of-wren", text: "Rain today." });
  expect((await request("channels.status")).accounts).toMatchObject([
    { channel: "pigeon", running: true, owners: ["wren"] },
  ]);
  await request("pairing.revoke", { channel: "pigeon", id: "wren" });
  expect((await request("pairing.list", { channel: "pigeon" })).paired).toEqual([]);
});

it("gives a webhook's turn the owner's memory only if the reply goes to the owner", async () => {
  const config = {
    channels: { pigeon: { allowFrom: ["wren"] } },
    hooks: { enabled: true, token: "token-of-the-hooks" },
  };
  const { serve, outgoing, model } = await withPigeons(config);
  const { post } = await serve();
  async function toolsFor(to) {
    const count = outgoing.length;
    await post(
      "/hooks/agent",
      { message: "Report", deliver: true, channel: "pigeon", to },
      config.hooks.token,
    );
    await vi.waitUntil(() => outgoing[count], 10_000);
    return model.requests.at(-1).tools.map((tool) => tool.function.name);
  }
  expect(await toolsFor("user:wren")).toContain("memory_search");
  expect(await toolsFor("town-square")).not.toContain("memory_search");
});

it("binds an agent to a chat app, and lets go", async () => {
  const { request } = await withPigeons();
  await request("agents.add", { id: "work" });
  const binding = { agentId: "work", bind: ["pigeon"] };
  await request("agents.bind", binding);
  expect(await request("agents.bindings")).toMatchObject([{ agentId: "work", match: { channel: "pigeon" } }]);
  await request("agents.unbind", binding);
  expect(await request("agents.bindings")).toEqual([]);
});
