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
} from "@openclaw/fs-storage";
import type { Migration } from "@openclaw/migrate";
import type { Host } from "../host.js";

/** Copies the config of another state directory, so that its agents work on the copies of their folders. */
export async function carryConfig(
  { paths: { home, stateDir, configFile } }: Host,
  { from, file, dryRun }: { from: string; file: string | undefined; dryRun: boolean },
  report: Pick<Migration, "skipped" | "notes">,
): Promise<void> {
  if (file && !/^\s*(\{\s*\})?\s*$/.test(configText(configFile) ?? "")) {
    report.skipped.push({ path: file, reason: `${configFile} exists already, and was kept.` });
    return;
  }
  if (!file && existsSync(configFile)) return;
  const text = (file && configText(file)) || "{}\n";
  const { defaults, list, entries } = Object(Object(await parseConfigText(text, file ?? configFile)).agents);
  const agents = [
    { path: ["agents", "defaults"], agent: defaults },
    ...Array.from(list ?? [], (agent, index) => ({ path: ["agents", "list", index], agent })),
    ...Object.entries(entries ?? {}).map(([id, agent]) => ({ path: ["agents", "entries", id], agent })),
  ];
  const changes: ConfigChange[] = agents.flatMap(({ path, agent }) =>
    ["workspace", "agentDir"].flatMap((key) => {
      const given: unknown = Object(agent)[key];
      const place = typeof given === "string" && expandPath(given, home, from);
      if (!place || !isWithin(from, place)) return [];
      return { path: [...path, key], value: join(stateDir, relative(from, place)) };
    }),
  );
  const formerDefault = join(home, "clawd");
  const isFormer = /^\.(clawdbot|moltbot)$/.test(basename(from)) && !existsSync(join(from, "workspace"));
  if (isFormer && !defaults?.workspace && existsSync(formerDefault))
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
