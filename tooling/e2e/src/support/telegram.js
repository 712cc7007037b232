import { expect, onTestFinished, vi } from "vitest";
import { botApi, TOKEN } from "../../../../packages/channels/src/telegram/bot-api.fixture.js";
import { homeWithModel } from "./setup.js";

export { TOKEN };

export const until = (check, timeout = 20_000) => vi.waitFor(check, { timeout, interval: 10 });

/** A home with a mock model and a bot on a loopback Bot API. `telegram` adds to the bot's config. */
export async function homeWithBot(answer, { telegram, ...rest } = {}) {
  const api = await botApi();
  onTestFinished(() => api.close());
  const channels = { telegram: { botToken: TOKEN, apiRoot: api.url, ...telegram } };
  const { home, model } = await homeWithModel(answer, { channels, ...rest });
  /** Waits for the bot's message number `count` in a chat, and gives it. */
  const nth = (chat, count) =>
    until(() => {
      expect(api.in(chat).length).toBeGreaterThanOrEqual(count);
      return api.in(chat)[count - 1];
    });
  return { api, home, model, nth };
}

export async function startGateway(home, env) {
  const { child, output, done } = home.start(["gateway", "--port", "0", "--json"], { env });
  await until(() => expect(output.stdout, output.stderr).toContain('"url"'));
  const { url } = JSON.parse(/\{"ok".*\}/.exec(output.stdout)[0]);
  return { url, output, stop: (signal) => child.kill(signal) && done };
}
