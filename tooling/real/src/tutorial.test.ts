import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { BIN } from "@openclaw/e2e/home";
import { call, modelServer, textOf } from "@openclaw/e2e/model-server";
import { startGateway, until } from "@openclaw/e2e/telegram";
import { expect, it, onTestFinished } from "vitest";
import { botApi, TOKEN } from "../../../packages/channels/src/telegram/bot-api.fixture.js";
import { newHome } from "./support/setup.js";

const ME = 11;

const blocksOf = (page) =>
  [
    ...readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8").matchAll(
      /```sh\n(.*?)\n```/gs,
    ),
  ].map(([, block]) => block);

/** The briefing repeats what `read` gave, so it holds the task only if the tutorial put it where the agent looks. */
function briefer({ messages }) {
  const last = messages.at(-1);
  if (last.role === "tool") return `Briefing: ${textOf(last)}`;
  return /briefing\.|브리핑을/.test(textOf(last)) ? call("read", { path: "todo.md" }) : "Hello!";
}

it.each([
  ["tutorial.md", "Send the quarterly report", "five lines"],
  ["tutorial.ko.md", "분기 보고서 보내기", "다섯 줄"],
])("follows %s to a briefing in Telegram", async (page, task, wish) => {
  const [api, model, home] = [await botApi(), await modelServer(briefer), newHome()];
  onTestFinished(() => Promise.all([api.close(), model.close()]));
  symlinkSync(BIN, join(home.dir, "openclaw"));
  Object.assign(home.env, { PATH: home.dir + delimiter + home.env.PATH, OPENAI_BASE_URL: model.baseUrl });
  const values = { YOUR_API_KEY: "test-key", YOUR_BOT_TOKEN: `${TOKEN} --api-root ${api.url}` };
  const heard = (pattern) =>
    until(() => {
      const said = api.in(ME).map(({ text }) => text);
      expect(said).toContainEqual(expect.stringMatching(pattern));
      return pattern.exec(said.join("\n"));
    });

  const [install, ...steps] = blocksOf(page);
  // `npm run check:packaging` installs from a git URL, which takes minutes.
  expect(install).toBe('npm install -g "git+file://$PWD"');
  let printed = "";
  for (const step of steps) {
    if (step === "openclaw gateway") {
      await startGateway(home);
      api.say(ME, "hi");
      [, values.YOUR_CODE] = await heard(/approve telegram (\w+)/);
      continue;
    }
    const script = step.replace(/YOUR_\w+/g, (name) => values[name]);
    printed += (await promisify(execFile)("sh", ["-ec", script], { cwd: home.dir, env: home.env })).stdout;
    if (step.includes("YOUR_CODE")) {
      api.say(ME, "hi again");
      await heard(/Hello!/);
    }
    if (step.includes("cron run ")) await heard(/Briefing:/);
  }

  expect(printed).toContain("Hello!");
  expect(api.in(ME).at(-1).text).toMatch(new RegExp(`^Briefing:.*${task}`, "s"));
  expect(textOf(model.requests.at(-1).messages[0])).toContain(wish);
  const [job] = (await home.json("cron", "list")).jobs;
  expect(job.enabled).toBe(true);
  expect(new Date(job.state.nextRunAtMs).toLocaleTimeString("en-GB", { timeZone: "Asia/Seoul" })).toBe(
    "08:00:00",
  );
});

it("gives the same commands in Korean, apart from what is said to the agent", () => {
  const commandsOf = (page) => blocksOf(page).map((block) => block.replace(/(-m|echo) "[^"]*"/g, "$1 …"));
  expect(commandsOf("tutorial.ko.md")).toEqual(commandsOf("tutorial.md"));
});
