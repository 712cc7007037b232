import { setTimeout as sleep } from "node:timers/promises";
import { discordServer } from "@openclaw/e2e/discord";
import { kakaoServer, textsOf } from "@openclaw/e2e/kakao";
import { modelServer, textOf } from "@openclaw/e2e/model-server";
import { slackServer } from "@openclaw/e2e/slack";
import { expect, it, vi } from "vitest";
import { started, until } from "../../../apps/gateway/src/plugins/channels/app.fixture.js";
import { mailServers } from "./support/mail.js";
import { newHome } from "./support/setup.js";

const KILLS = Number(process.env.KILLS ?? 6);
const PER_ROUND = 6;
const namesIn = (text) => text.match(/msg\d+/g) ?? [];

/** Kakao never tries again. Here a request that failed is repeated under its id, as a proxy might. */
async function kakaoUser() {
  const api = await kakaoServer();
  const [failed, read] = [new Set(), []];
  let url = "";
  async function say(text, id = text) {
    const body = await api.ask(url, text, { id }).catch(() => undefined);
    if (body?.template) read.push(...textsOf(body));
    else if (!body?.useCallback) failed.add(text);
  }
  return {
    ...api,
    say: (text) => void say(text),
    reach(next) {
      url = next;
      for (const text of [...failed]) if (failed.delete(text)) void say(text);
    },
    texts: () => say("계속 보기").then(() => [...read, ...api.callbacks.flat()]),
  };
}

it.each(Object.entries({ discord: discordServer, slack: slackServer, kakao: kakaoUser, email: mailServers }))(
  "%s loses no message and runs none twice while the gateway is killed at random",
  async (app, makeServer) => {
    const api = await started(makeServer);
    const answer = ({ messages }) => {
      const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
      return sleep(
        Math.random() * 30,
        `re ${unanswered.flatMap((message) => namesIn(textOf(message))).join(" ")}`,
      );
    };
    const model = await started(() => modelServer(answer));
    const home = newHome({ ...model.config(), channels: { [app]: api.config } });
    const names = [];
    const say = () => api.say(names[names.push(`msg${names.length}`) - 1]);
    const answered = async () => namesIn((await api.texts()).join(" "));
    async function start() {
      const gateway = await home.gateway();
      api.reach?.(gateway.url);
      if (api.isConnected) await until(api.isConnected);
      return gateway;
    }
    await home.json("channels", "status", "--probe");
    let gateway = await start();
    say();
    await until(async () => (await answered()).length > 0);
    for (let round = 0; round < KILLS; round++) {
      const killed = sleep(Math.random() * (app === "email" ? 1500 : 500)).then(() =>
        gateway.stop("SIGKILL"),
      );
      for (let count = 0; count < PER_ROUND; count++) await sleep(Math.random() * 150).then(say);
      await killed;
      gateway = await start();
    }
    await vi.waitFor(async () => expect(new Set(await answered())).toEqual(new Set(names)), {
      timeout: 40_000,
      interval: 200,
    });
    await gateway.stop();
    const stored = (role) =>
      home.entries().flatMap(({ message }) => (message?.role === role ? namesIn(textOf(message)) : []));
    expect(stored("user").sort()).toEqual(names.toSorted());
    expect(stored("assistant").sort()).toEqual(names.toSorted());
  },
);
