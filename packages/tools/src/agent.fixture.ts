import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { textOf } from "@openclaw/core";
import { callContext, memoryRecords } from "@openclaw/core/testing";
import { onTestFinished } from "vitest";
import { builtinTools } from "./builtin.js";

export const GROUP = { origin: { source: "user", sender: "owner", chat: "group" } };
export const GUEST = { origin: { source: "user", sender: "guest", chat: "direct" } };
export const ON_HOST = { sandbox: { mode: "off" }, global: { exec: { mode: "full" } } };

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tools-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Calls an extension's tools as the runtime does. */
export function driver(extension) {
  onTestFinished(() => extension.stop());
  const offered = async (overrides) => extension.tools(callContext(overrides));
  const find = async (name) => (await offered()).find((tool) => tool.name === name);
  async function run(name, args, overrides) {
    const tool = await find(name);
    return tool.run(tool.parse(args), callContext(overrides));
  }
  return {
    extension,
    offered,
    run,
    call: async (...args) => textOf((await run(...args)).content),
    async verdict(name, args, overrides) {
      const tool = await find(name);
      return extension.policy({ name, args: tool?.parse(args), effects: "outside" }, callContext(overrides));
    },
  };
}

/** An agent in a home of its own, next to a config, a transcript, a skill and another agent. */
export function setup(config = {}, more = () => ({})) {
  const home = temporaryFolder();
  const stateDir = join(home, ".openclaw");
  const options = {
    agentId: "default",
    home,
    stateDir,
    workspace: join(stateDir, "agents/default/workspace"),
    hidden: [join(stateDir, "openclaw.json"), join(home, "work/other")],
    env: { PATH: "/usr/bin:/bin" },
    config,
    approvals: memoryRecords(),
    skills: async () => ({ folders: [join(stateDir, "skills/weather")], env: { WEATHER_KEY: "sunny" } }),
    ...more(home),
  };
  const path = (name) => resolve(options.workspace, name.replace(/^~/, home));
  function put(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  mkdirSync(options.workspace, { recursive: true });
  for (const secret of SECRETS) put(secret, "SECRET");
  put("~/.openclaw/skills/weather/SKILL.md", "forecast");
  const get = (name) => readFileSync(path(name), "utf8");
  return { ...driver(builtinTools(options)), options, path, put, get };
}

export const SECRETS = [
  "~/.openclaw/openclaw.json",
  "~/.openclaw/agents/default/sessions/one.jsonl",
  "~/.openclaw/agents/second/workspace/MEMORY.md",
  "~/work/other/MEMORY.md",
  "~/.ssh/id_ed25519",
];
