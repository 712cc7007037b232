import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { textOf } from "./support/setup.js";
import { homeWithBot, startGateway, until } from "./support/telegram.js";

const MESSAGES = 100;
const KILLS = Number(process.env.KILLS ?? 5);
const CHATS = [1, 2, 3, 4];

/** Names every message since the last reply, because messages that wait together share a turn. */
function answer({ messages }) {
  const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return `re ${unanswered.flatMap((message) => textOf(message).match(/msg\d+/g) ?? []).join(" ")}`;
}

it("answers each of 100 messages, and runs none twice, while the gateway is killed again and again", async () => {
  const { api, home } = await homeWithBot(async (body, count) => sleep((count * 7) % 30, answer(body)), {
    telegram: { allowFrom: CHATS },
    commands: { ownerAllowFrom: [1] },
  });
  const names = Array.from({ length: MESSAGES }, (_, index) => `msg${index}`);
  const answered = () => api.sent.flatMap(({ text }) => text.match(/msg\d+/g) ?? []);
  const owedAtKills = [];

  for (let round = 0, said = 0; round < KILLS; round++) {
    const before = api.sent.length;
    for (; said < ((round + 1) * MESSAGES) / KILLS; said++) api.say(CHATS[said % CHATS.length], names[said]);
    const gateway = await startGateway(home);
    // Every other kill comes amid the replies, and the rest amid taking messages in.
    if (round % 2) await until(() => expect(api.sent.length).toBeGreaterThan(before));
    await sleep((round * 37) % 120);
    await gateway.stop("SIGKILL");
    owedAtKills.push(said - new Set(answered()).size);
  }
  const last = await startGateway(home);
  await until(() => expect([new Set(answered()).size, api.unacknowledged()]).toEqual([MESSAGES, 0]));
  await last.stop("SIGTERM");

  const said = (role) =>
    home
      .entries()
      .filter(({ message }) => message?.role === role)
      .flatMap(({ message }) => textOf(message).match(/msg\d+/g) ?? []);
  expect(said("user").sort()).toEqual(names.toSorted());
  expect(said("assistant").sort()).toEqual(names.toSorted());
  for (const chat of CHATS) {
    const inOrder = [
      ...new Set(
        api
          .texts(chat)
          .join(" ")
          .match(/msg\d+/g),
      ),
    ];
    expect(inOrder).toEqual(names.filter((_, index) => CHATS[index % CHATS.length] === chat));
  }
  const repeats = api.sent.length - new Set(api.sent.map(({ text }) => text)).size;
  expect(repeats).toBeLessThanOrEqual(KILLS * CHATS.length);
  expect(owedAtKills.filter(Boolean).length).toBeGreaterThanOrEqual(KILLS / 2);
  if (process.env.KILLS) console.log({ replies: api.sent.length, repeats, owedAtKills: owedAtKills.join() });
}, 300_000);
