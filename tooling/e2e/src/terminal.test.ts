import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { BIN } from "./support/home.js";
import { homeWithModel, newHome, script, textOf } from "./support/setup.js";
import { homeWithBot, TOKEN } from "./support/telegram.js";

const onLinux = it.runIf(process.platform === "linux");
const CTRL_C = "\x03";
const UP = "\x1b[A";

/** Runs a command in a terminal that `script` lends it. `on` types once the text appears after the last keys. */
function inTerminal(home, command) {
  const line = `stty cols 100 rows 40; exec "${process.execPath}" "${BIN}" ${command}`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { env: { ...home.env, NO_COLOR: "1" } });
  onTestFinished(() => void child.kill());
  let unread = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    unread += text;
  });
  return {
    closed: once(child, "close"),
    async on(text, keys) {
      await expect.poll(() => unread, { timeout: 20_000 }).toMatch(text);
      unread = "";
      if (keys) child.stdin.write(keys);
    },
  };
}

onLinux("chats in Korean, and stays through one Ctrl-C too many", async () => {
  const { home, model } = await homeWithModel(script({ text: "생각 중", hang: true }, "반가워요"));
  const { on, closed } = inTerminal(home, "chat");
  await on("›", "안녕 세계\x7f\x7f여러분\r");
  await on("생각 중", CTRL_C);
  await on(/Stopped[^›]*›/, CTRL_C);
  await on("to leave", "다시\r");
  await on(/반가워요[^›]*›/, CTRL_C);
  await on("to leave", CTRL_C);
  expect((await closed)[0]).toBe(0);
  expect(textOf(model.requests[0].messages.at(-1))).toMatch(/안녕 여러분$/);
});

onLinux("asks again for a refused key, and keeps the other answers", async () => {
  const { home, model } = await homeWithModel((_, __, { headers }) =>
    headers.authorization === "Bearer right" ? "OK" : { status: 401 },
  );
  const { on, closed } = inTerminal(home, "onboard --lang en");
  await on("Decide later", `${UP}${UP}\r`);
  await on("Server address", `${model.baseUrl}\r`);
  await on(/Model\s/, "m2\r");
  await on("API key", "wrong\r");
  await on(/rejected[\s\S]*Decide later/, "\r");
  await on("Server address", "\r");
  await on("m2", "\r");
  await on("API key", "right\r");
  await on("Time zone", "Seoul\r");
  await on("IANA", "\x15Asia/Seoul\r");
  await on("Chromium", "y");
  expect((await closed)[0]).toBe(0);
  expect(await home.json("config", "get", "agents.defaults.userTimezone")).toBe("Asia/Seoul");
  expect(await home.json("config", "get", "browser.enabled")).toBe(true);
  expect(await home.json("config", "get", "models.providers.custom")).toMatchObject({
    baseUrl: model.baseUrl,
    models: [{ id: "m2" }],
  });
});

onLinux("does not show a bot's token as it is typed", async () => {
  const { api } = await homeWithBot(script());
  const { on, closed } = inTerminal(newHome(), `channels add --api-root ${api.url}`);
  await on("Bot token", `${TOKEN}\r`);
  await on(new RegExp(`^(?!.*${TOKEN}).*Added @claw_bot`, "s"), "");
  expect((await closed)[0]).toBe(0);
});

onLinux(
  "tells a one-line trial how to get first-run setup back, and completes a command with Tab",
  async () => {
    const { home } = await homeWithModel(script());
    const trial = inTerminal(home, "agent -m hi --session-id trial");
    await trial.on(/chat --session-id trial.*setup --rearm/, "");
    await trial.closed;
    const { on, closed } = inTerminal(home, "chat --session-id trial");
    await on(/leaves[\s\S]*ok[\s\S]*›/, "/cont\t");
    await on("ext ", "\r");
    await on(/BOOTSTRAP.md: loaded[\s\S]*›/, "\x04");
    expect((await closed)[0]).toBe(0);
  },
);
