import { channelSuite } from "@openclaw/channels/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { discordServer } from "../../../../../tooling/e2e/src/support/discord.js";
import { exec, testGateway, WORKSPACE } from "../../gateway.fixture.js";
import { ASKING, memoryNotes, started, until } from "../channels/app.fixture.js";
import { discordChannel } from "./channel.js";
import { render } from "./render.js";

it.each(Object.entries(channelSuite))("%s", async (_, check) => {
  const api = await started(discordServer);
  const notes = memoryNotes();
  // The suite writes before anyone listens, which Discord shows only to a bot that knows the chat.
  await notes.update("bookmarks", () => [["501", "0"]]);
  await check({
    channel: discordChannel({ ...api.config, rooms: [], notes }),
    chat: { to: "501" },
    say: (text) => api.say(text),
    read: () => api.texts().map((text) => text.replace(/^```\w*$/gm, "")),
    throttle: () => Object.assign(api.state, { throttled: true }),
  });
});

it("cuts any text into parts that fit and lose no word", () => {
  const piece = fc.constantFrom("```js\n", "```\n", "\n", " ", "😀".repeat(90), "x".repeat(170), "한글 ");
  const words = (text) => text.replace(/[`\sjs]/g, "");
  const holds = (pieces) => {
    const parts = render(pieces.join(""), 200);
    expect(parts.filter((part) => part.length > 200 || !part.isWellFormed())).toEqual([]);
    expect(words(parts.join(""))).toBe(words(pieces.join("")));
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), holds), { seed: 1 });
});

async function withBot(keys, config, files) {
  const api = await started(discordServer);
  const gateway = await testGateway(
    { channels: { discord: { ...api.config, ...keys } }, ...config },
    { files },
  );
  await gateway.serve();
  await until(api.isConnected);
  return { ...gateway, api };
}

it("follows the talk of a listed channel, answers in its thread and pings nobody", async () => {
  const guilds = { 7: { roles: ["9"], channels: { general: { systemPrompt: "Be brief." } } } };
  const { api, script, sent, model } = await withBot({ guilds, historyLimit: 2 });
  script("@everyone noodles");
  api.say("<@100> not listed", { channel: "702" });
  for (const text of ["too old", "rice?", "<@100> I have no role"])
    api.say(text, { from: "2", channel: "701" });
  api.say("<@100> decide", { from: "3", channel: "701", member: { roles: ["9"] } });
  expect(await until(() => api.sent("701")[0])).toMatchObject({
    content: "@everyone noodles",
    mention_everyone: false,
    flags: 4,
  });
  expect(model.requests).toHaveLength(1);
  expect(sent().join()).toMatch(/Be brief.*user2\)": "rice\?".*no role.*decide/s);
  expect(sent().join()).not.toContain("too old");

  api.say("<@100> again", { channel: "701" });
  await until(() => api.sent("701")[1]);
  expect(sent().at(-1)).not.toContain("rice");
});

it("stops answering a bot until a person writes", async () => {
  const { api, sent } = await withBot({ guilds: { home: {} }, allowBots: true });
  for (let turn = 0; turn < 5; turn++) {
    api.say("<@100> ping", { from: "8", bot: true, channel: "700" });
    await until(() => api.sent("700")[turn]);
  }
  api.say("<@100> sixth", { from: "8", bot: true, channel: "700" });
  api.say("<@100> enough", { channel: "700" });
  await until(() => api.sent("700")[5]);
  expect(sent().at(-1)).toMatch(/since your last reply.*sixth.*enough/s);
});

it("resumes, asks with buttons, sends files and takes slash commands", async () => {
  const { api, script } = await withBot({ streaming: "off" }, ASKING, { [`${WORKSPACE}/a.txt`]: "A file." });
  script(exec("true"), "Done.\nMEDIA:a.txt");
  api.drop();
  api.say("Run it");
  const [allow] = (await until(() => api.sent()[0])).components[0].components;
  expect(api.state.resumes).toBe(1);
  api.interact(3, allow, "2");
  await until(() => api.callbacks.some(({ content }) => content?.includes("Only the owner")));
  api.interact(3, allow);
  expect((await until(() => api.sent()[2])).file).toBe("A file.");
  api.interact(2, { name: "help" });
  expect((await until(() => api.sent()[3])).content).toContain("/new");
});

it("sends to a known person's bare id in private", async () => {
  const api = await started(discordServer);
  const { request } = await testGateway({ channels: { discord: api.config } });
  await request("message.send", { to: "1", message: "Rain today.", idempotencyKey: "rain" });
  expect(api.texts()).toEqual(["Rain today."]);
});

it("names what is missing, and stays off under a limit that it does not implement", async () => {
  const api = await started(discordServer);
  Object.assign(api.state, { flags: 0, permissions: String(1 << 10) });
  const accounts = { strict: { token: "x", guilds: { 7: { tools: { deny: ["exec"] } } } } };
  const { request } = await testGateway({
    channels: { discord: { ...api.config, guilds: { 7: {} }, accounts } },
  });
  const [first, strict] = (await request("channels.status", { probe: true })).accounts;
  expect(first.problem).toMatch(/Message Content.*In Home, its role lacks Send Messages/);
  expect(strict.problem).toContain('"tools" is not supported');
});

it("stays off over a wrong value, while the rest of the config works", async () => {
  const { request, say } = await testGateway({
    channels: { discord: { token: "very-secret", dmPolicy: "allow" } },
  });
  expect((await request("channels.status")).accounts).toMatchObject([
    { problem: expect.stringMatching(/^dmPolicy: .*pairing/) },
  ]);
  expect(JSON.stringify(await say("Hello", "Still here."))).toContain("Still here.");
  expect(JSON.stringify(await request("config.get", { path: "channels" }))).not.toContain("very-secret");
});
