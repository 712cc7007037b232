import { existsSync, renameSync } from "node:fs";
import { basename, join, relative } from "node:path";
import {
  type ConfigChange,
  configText,
  editConfig,
  expandPath,
  isWithin,
  parseConfigText,
  replaceFile,
  valueAt,
} from "@openclaw/fs-storage";
import type { Migration } from "@openclaw/migrate";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";

const folder = z.string().optional().catch(undefined);
const agent = z.object({ workspace: folder, agentDir: folder }).catch({});
const placesSchema = z
  .object({ defaults: agent, list: z.array(agent).catch([]), entries: z.record(z.string(), agent).catch({}) })
  .catch({ defaults: {}, list: [], entries: {} });

/** Copies the config of another state directory, so that its agents work on the copies of their folders. */
export async function carryConfig(
  { paths: { home, stateDir, configFile } }: PluginContext,
  { from, file, dryRun }: { from: string; file: string | undefined; dryRun: boolean },
  report: Pick<Migration, "skipped" | "notes">,
): Promise<void> {
  if (file && !/^\s*(\{\s*\})?\s*$/.test(configText(configFile) ?? "")) {
    report.skipped.push({ path: file, reason: `${configFile} exists already, and was kept.` });
    return;
  }
  if (!file && existsSync(configFile)) return;
  const text = (file && configText(file)) || "{}\n";
  const { defaults, list, entries } = placesSchema.parse(
    valueAt(await parseConfigText(text, file ?? configFile), ["agents"]),
  );
  const agents = [
    { path: ["agents", "defaults"], agent: defaults },
    ...list.map((agent, index) => ({ path: ["agents", "list", index], agent })),
    ...Object.entries(entries).map(([id, agent]) => ({ path: ["agents", "entries", id], agent })),
  ];
  const changes: ConfigChange[] = agents.flatMap(({ path, agent }) =>
    Object.entries(agent).flatMap(([key, given]) => {
      const place = given && expandPath(given, home, from);
      if (!place || !isWithin(from, place)) return [];
      return { path: [...path, key], value: join(stateDir, relative(from, place)) };
    }),
  );
  const formerDefault = join(home, "clawd");
  const isFormer = /^\.(clawdbot|moltbot)$/.test(basename(from)) && !existsSync(join(from, "workspace"));
  if (isFormer && !defaults.workspace && existsSync(formerDefault))
    changes.push({ path: ["agents", "defaults", "workspace"], value: formerDefault });

  const moved = changes.map(({ path, value }) => `${path.join(".")} is ${value}`);
  report.notes.push(
    `The config is carried over to ${configFile}.${moved.length ? ` In it, ${moved.join(", ")}.` : ""}`,
  );
  if (dryRun) return;
  const draft = `${configFile}.migrating`;
  await replaceFile(draft, text);
  await editConfig(draft, changes, async () => {});
  renameSync(draft, configFile);
}
