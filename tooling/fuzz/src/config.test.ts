import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import json5 from "json5";
import { afterAll, expect } from "vitest";
import { BUILT_IN } from "../../../apps/gateway/src/built-in.js";
import { rosterOf } from "../../../apps/gateway/src/kernel/agents/roster.js";
import { composeSchema } from "../../../apps/gateway/src/kernel/config/compose.js";
import { loadConfig } from "../../../apps/gateway/src/kernel/config/load.js";
import { splice } from "../../../packages/fs-storage/src/config/splice.js";
import {
  formatKeyPath,
  parseConfigText,
  parseKeyPath,
  statePaths,
  valueAt,
} from "../../../packages/fs-storage/src/index.js";
import {
  heartbeatMessage,
  heartbeatReport,
  jobSpecSchema,
  parseDuration,
  runsPerMonth,
} from "../../../packages/scheduler/src/index.js";
import { fuzz, fuzzText, mutatedJson, mutatedText } from "./fuzz.js";

const HOME = mkdtempSync(join(tmpdir(), "fuzz-"));
const paths = statePaths({ HOME });
afterAll(() => rmSync(HOME, { recursive: true }));

const CONFIG = `// 내 설정 🦞
{
  env: { vars: { A: "\${B}" } },
  secrets: { providers: { default: { source: "file", path: "keys.json", mode: "json" } } },
  models: { providers: { p: { apiKey: { source: "file", id: "/a" }, models: [{ id: 'm' },] } } },
  agents: {
    defaults: { model: { primary: "p/m" }, userTimezone: "Asia/Seoul", /* none */ heartbeat: { every: "30m" } },
    list: [{ id: "a", workspace: "~/w", default: true }, { id: "b" }],
  },
}`;
const schema = composeSchema(BUILT_IN);
const load = async (text) =>
  rosterOf(await loadConfig(schema, paths, { B: "b" }, text), paths, schema.mergedAgentKeys);

fuzzText("a config's text is read or refused", [CONFIG, '{ $include: ["./a.json5"] }'], load);

fuzz("so are its values", mutatedJson([json5.parse(CONFIG)]), (value) => load(JSON.stringify(value)));

const keyPaths = fc.constantFrom(
  "agents.defaults.model.primary",
  "agents.list.1",
  "agents.defaults.new",
  "x.y",
  "env",
);
fuzz(
  "an edit changes its value and no other",
  fc.tuple(mutatedText([CONFIG]), keyPaths, fc.boolean()),
  async ([text, spelt, removes]) => {
    const expected = await parseConfigText(text, "config");
    const path = parseKeyPath(spelt);
    const after = json5.parse(splice(text, path, removes ? undefined : "새 값"));
    const parent = removes
      ? valueAt(expected, path.slice(0, -1))
      : path
          .slice(0, -1)
          .reduce((node, key) => Object.assign(node, { [key]: node[key] ?? {} })[key], expected);
    if (!removes) parent[path.at(-1)] = "새 값";
    else if (Array.isArray(parent)) parent.splice(Number(path.at(-1)) || Infinity, 1);
    else if (typeof parent === "object") delete parent?.[path.at(-1)];
    expect(after).toEqual(expected);
  },
);

fuzzText(
  "a key path can be spelt again",
  ['agents.defaults.models["openai/gpt-4.1"].alias', "a.list[0].b"],
  (text) => {
    const path = parseKeyPath(text);
    expect(parseKeyPath(formatKeyPath(path))).toEqual(path);
  },
);

fuzzText("a duration is a number", ["1h30m", "0.5d", "15"], (text) => {
  expect(Number.isFinite(parseDuration(text))).toBe(true);
});

fuzzText(
  "a heartbeat's checklist and reply are read",
  ["# 할 일\n<!-- note -->\n- [ ]\n- [x] 메일 확인\n", "**HEARTBEAT_OK**. Fine"],
  (text) => {
    expect(heartbeatMessage({}, text) ?? text).toContain(text.trim());
    expect(text).toContain(heartbeatReport(text));
  },
);

fuzz(
  "a schedule that is accepted can be counted",
  mutatedText(["0 9 * * 1-5", "*/15 0-6,22 1 JAN ?", "0 0 29 2 *", "@daily"]),
  (expr) => {
    const job = {
      schedule: { kind: "cron", expr, tz: "Asia/Seoul" },
      payload: { kind: "systemEvent", text: "x" },
    };
    const { data } = jobSpecSchema.safeParse(job);
    if (data) expect(runsPerMonth(data.schedule, Date.UTC(2030, 0))).toBeGreaterThanOrEqual(0);
  },
);
