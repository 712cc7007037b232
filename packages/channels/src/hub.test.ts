import { createRuntime, defineTool, textOf } from "@openclaw/core";
import { memoryRecords, reply, scriptedModel, toolCall } from "@openclaw/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { Outbox, startHub } from "./index.js";
import { botApi, TOKEN } from "./telegram/bot-api.fixture.js";
import { telegram } from "./telegram/index.js";

const [ME, FRIEND, GROUP, SUPERGROUP] = [11, 22, -5, -1005];
const PIXELS = Buffer.from([0xff, 0xd8, 0xff]);
const save = defineTool({ name: "save", description: "", input: z.object({}), run: () => "ok" });
const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });

function sayAndSave(text) {
  const call = toolCall("save", {});
  return { ...call, content: [{ type: "text", text }, ...call.content] };
}

async function chatting(script = [], { rules, bindings } = {}) {
  const api = await botApi();
  const model = scriptedModel(script, { otherwise: () => reply("ok") });
  const runtime = createRuntime({
    agent: (id) => ({ model, instructions: `I am ${id}.`, extensions: [{ name: "notes", tools: [save] }] }),
  });
  const kept = {};
  const storage = { records: (name) => (kept[name] ??= memoryRecords()) };
  const connection = telegram({ token: TOKEN, apiRoot: api.url });
  const accounts = [
    { channel: "telegram", accountId: "default", connection, rules: { allowFrom: [ME, FRIEND], ...rules } },
  ];
  const outbox = new Outbox({ accounts, storage, warn() {} });
  const saved = [];
  const hub = await startHub({
    runtime,
    storage,
    accounts,
    outbox,
    settings: async () => ({ owners: [ME], bindings }),
    resolveAgent: async (id = "default") => id,
    saveFile: async (_agent, _key, name) => saved.push(name) && name,
    warn: (message) => expect.unreachable(message),
    debug() {},
  });
  onTestFinished(async () => {
    await hub.stop();
    await outbox.close();
    api.close();
  });
  return {
    api,
    model,
    saved,
    heard: () =>
      model.requests
        .at(-1)
        .messages.map(({ content }) => textOf(content))
        .join("\n"),
    pictures: () =>
      model.requests
        .at(-1)
        .messages.at(-1)
        .content.filter(({ type }) => type === "image"),
    replies: (chat, count) => until(() => expect(api.in(chat)).toHaveLength(count)),
    async post(to, text, more) {
      const address = { channel: "telegram", accountId: "default", to: String(to) };
      return (await outbox.post(text, { address, text, source: {}, ...more })).outcome;
    },
  };
}

it("shows what the model said before a call", async () => {
  const { api } = await chatting([sayAndSave("42"), reply("saved")]);
  api.say(ME, "6 times 7?");
  await until(() => expect(api.texts(ME)).toEqual(["42\n\nsaved"]));
});

it("says when a reply is empty, and not when it is meant to be silent", async () => {
  const { api, model, replies } = await chatting([reply("NO_REPLY"), reply("[[reply_to_current]]")]);
  api.say(ME, "thanks");
  await until(() => expect(model.requests).toHaveLength(1));
  api.say(ME, "well?");
  await replies(ME, 1);
  expect(api.texts(ME)).toEqual([expect.stringContaining("without a reply")]);
});

it("tells a chat's session, once, what that chat was sent", async () => {
  const { api, post, heard, replies } = await chatting();
  const author = (agentId) => ({ agentId, sender: "owner", chat: "direct" });
  expect(await post(ME, "Never arrived.")).toMatchObject({ status: "refused" });
  for (const chat of [ME, FRIEND]) api.open(chat);
  await post(ME, "Rain at noon.", { author: author("default") });
  await post(ME, "Another agent's secret.", { author: author("work") });
  await post(ME, "In the history already.", { source: { sessionKey: "agent:default:main" } });
  await post(FRIEND, "Dinner at six?");
  api.say(ME, "tell me more");
  await replies(ME, 4);
  api.say(ME, "and more");
  await replies(ME, 5);
  expect(heard().match(/Rain at noon/g)).toHaveLength(1);
  expect(heard()).toContain('The agent "work"');
  expect(heard()).not.toMatch(/Never arrived|secret|history already|Dinner/);
  api.say(FRIEND, "where?");
  await replies(FRIEND, 2);
  expect(heard()).toMatch(/Dinner at six.*where/s);
  expect(heard()).not.toContain("Rain");
});

it("takes an album as one input, though its pictures come one by one", async () => {
  const { api, model, pictures, saved, heard, replies } = await chatting();
  const item = { photo: PIXELS, media_group_id: "a", group: GROUP };
  api.say(ME, "", item);
  await until(() => expect(api.calls.map(({ name }) => name)).toContain("getUpdates"));
  api.say(ME, "@claw_bot which one?", item);
  api.say(ME, "", item);
  await replies(GROUP, 1);
  await until(() => expect(api.unacknowledged()).toBe(0));
  expect([model.requests.length, pictures().length, new Set(saved).size]).toEqual([1, 3, 3]);
  expect(heard()).toContain("which one?");
});

it("passes on what is replied to, who was forwarded, links and polls", async () => {
  const { api, pictures, heard, replies } = await chatting();
  const first = api.say(ME, "", { photo: PIXELS });
  await replies(ME, 1);
  const answered = { from: { id: 3, first_name: "Mina" }, photo: [{ file_id: `f${first}`, width: 800 }] };
  api.say(ME, "who is this?", { reply_to_message: answered });
  await replies(ME, 2);
  expect([pictures().length, heard()]).toEqual([1, expect.stringContaining('In reply to "Mina"')]);
  api.say(ME, "/new", {
    forward_origin: { type: "channel", chat: { title: "Daily News" } },
    entities: [{ type: "text_link", offset: 1, length: 3, url: "https://example.com/a" }],
  });
  await replies(ME, 3);
  expect(heard()).toContain('[Forwarded from "Daily News"]\n/new\n["new" links to https://example.com/a]');
  api.say(ME, "", { poll: { question: "Lunch?", options: [{ text: "Noodles" }] } });
  await replies(ME, 4);
  expect(heard()).toContain("Lunch? | Noodles");
});

it("tells the model of an edit, without running the message again", async () => {
  const { api, model, heard, replies } = await chatting();
  const id = api.say(ME, "Book Monday.");
  await replies(ME, 1);
  api.edit(ME, id, "Book Tuesday.");
  api.edit(99, id, "A stranger's edit.");
  api.say(ME, "which day?");
  await replies(ME, 2);
  expect(model.requests).toHaveLength(2);
  expect(heard()).toMatch(/Monday.*edited.*Tuesday.*which day/s);
  expect(heard()).not.toContain("stranger");
});

it.each([false, true])("follows a group to its new id (unheard: %s)", async (unheard) => {
  const { api, model, post, heard, replies } = await chatting([], {
    rules: { groups: { [GROUP]: { requireMention: false } } },
    bindings: [{ agentId: "team", match: { channel: "telegram", peer: { kind: "group", id: GROUP } } }],
  });
  const id = api.say(ME, "before", { group: GROUP });
  await replies(GROUP, 1);
  api.upgrade(GROUP, SUPERGROUP, { unheard });
  if (unheard) expect(await post(GROUP, "A report.")).toMatchObject({ status: "sent" });
  api.say(ME, "after", { group: SUPERGROUP, message_id: id });
  await replies(SUPERGROUP, unheard ? 2 : 1);
  expect(heard()).toMatch(unheard ? /before.*A report.*after/s : /before.*after/s);
  expect(model.requests.at(-1).system).toContain("I am team.");
});

it("labels every guest's message in a group", async () => {
  const { api, heard, replies } = await chatting();
  for (const [index, from] of [FRIEND, ME, FRIEND].entries()) {
    api.say(from, "@claw_bot hi", { group: GROUP });
    await replies(GROUP, index + 1);
  }
  expect(heard().match(/from a guest|User\d+/g)).toEqual([
    "from a guest",
    "User22",
    "User11",
    "from a guest",
    "User22",
  ]);
});

it("answers commands in the language that the chat last wrote in, and leaves the model's words alone", async () => {
  const { api, replies } = await chatting([reply("Stopped.")]);
  for (const [index, text] of ["안녕", "/stop", "ok", "/new", "in English now", "/stop"].entries()) {
    api.say(ME, text);
    await replies(ME, index + 1);
  }
  expect(api.texts(ME)).toEqual([
    "Stopped.",
    "실행 중인 작업이 없어요.",
    "ok",
    "새 세션을 시작했어요.",
    "ok",
    "Nothing is running.",
  ]);
});

it("offers pairing in Korean to a stranger who writes it", async () => {
  const { api, replies } = await chatting();
  api.say(33, "안녕하세요");
  await replies(33, 1);
  expect(api.texts(33)[0]).toMatch(/^개인용 비서예요.*33.*openclaw pairing approve telegram \w{8}/s);
});
