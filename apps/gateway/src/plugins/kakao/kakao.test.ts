import { channelSuite } from "@openclaw/channels/testing";
import { expect, it } from "vitest";
import { kakaoServer, textsOf } from "../../../../../tooling/e2e/src/support/kakao.js";
import { exec, testGateway } from "../../gateway.fixture.js";
import { ASKING, memoryNotes, started, until } from "../channels/app.fixture.js";
import { kakaoChannel } from "./channel.js";
import { MORE } from "./skill.js";

it.each(Object.entries(channelSuite))("%s", async (_, check) => {
  const unanswered = new Set();
  let desk = null;
  const ask = (utterance, id = utterance) =>
    new Promise((resolve, reject) => {
      desk({ id, utterance, user: { id: "u1" }, since: Date.now(), respond: (body) => !resolve(body) }).catch(
        reject,
      );
    });
  function open(next) {
    desk = next;
    for (const text of unanswered)
      ask(text).then(
        () => unanswered.delete(text),
        () => {},
      );
    return () => {};
  }
  const channel = kakaoChannel({
    notes: memoryNotes(),
    callbackOrigin: "https://bot-api.kakao.com",
    open,
    warn() {},
  });
  async function read() {
    void channel.listen({}, new AbortController().signal);
    const texts = [];
    for (
      let body = null;
      (!body || body.template.quickReplies) && texts.length < 50;
      texts.push(...textsOf(body))
    )
      body = await ask(MORE);
    return texts;
  }
  await check({ channel, chat: { to: "u1" }, say: (text) => unanswered.add(text), read });
});

async function withBot(keys, config) {
  const api = await started(kakaoServer);
  const gateway = await testGateway({ channels: { kakao: { ...api.config, ...keys } }, ...config });
  const { url, request } = await gateway.serve();
  return { ...gateway, api, request, ask: (...args) => api.ask(url, ...args) };
}

/** Asks for what is not ready, so that a busy machine changes nothing. */
async function replyTo({ ask, api }, ...args) {
  const count = api.callbacks.length;
  const body = await ask(...args);
  return body.useCallback ? until(() => api.callbacks[count]) : textsOf(body);
}

it("pairs, answers in plain text, and keeps what does not fit", async () => {
  const bot = await withBot({ allowFrom: [] });
  const { ask, script, request, model } = bot;
  expect(await ask("hi", { token: "wrong" })).toBe(401);
  const [, code] = /approve kakao (\w+)/.exec(await replyTo(bot, "hi"));
  await request("pairing.approve", { channel: "kakao", code });
  expect(await replyTo(bot, MORE)).toEqual(["You are in. Send your message again."]);
  script(`**${"가".repeat(3500)}**`);
  const texts = [...(await replyTo(bot, "길게")), ...(await replyTo(bot, MORE))];
  expect(texts.join("")).toBe("가".repeat(3500));
  expect(model.requests).toHaveLength(1);
});

it("posts a late reply to the callback, but to no other origin", async () => {
  const { ask, script, api } = await withBot({ allowFrom: ["u1", "u2"] });
  const other = await started(kakaoServer);
  let finish = null;
  const late = new Promise((resolve) => (finish = resolve));
  script(
    () => late,
    () => late,
  );
  const [first, second] = await Promise.all([ask("slow"), ask("slow", { from: "u2", origin: other.url })]);
  expect(first).toEqual({ version: "2.0", useCallback: true });
  finish("Late.");
  expect(await until(() => api.callbacks[0])).toEqual(["Late."]);
  expect(textsOf(await ask(second.template.quickReplies[0].messageText, { from: "u2" }))).toEqual(["Late."]);
});

it("asks for approval with quick replies", async () => {
  const bot = await withBot({}, ASKING);
  bot.script(exec("true"), "Done.");
  const [allow] = (await bot.ask("Run it")).template.quickReplies;
  expect(await replyTo(bot, allow.messageText)).toEqual(["Done."]);
});
