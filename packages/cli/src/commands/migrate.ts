import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action } from "../action.js";
import type { Result } from "../gateway.js";
import { paint } from "../terminal/output.js";
import { absolute } from "./setup.js";

export function define(command: Command): void {
  command
    .option("--dry-run", "only say what would be carried over")
    .option("--from <dir>", "another state directory; this one, ~/.moltbot or ~/.clawdbot by default");
  action<{ dryRun?: boolean; from?: string }>(command, "migrate --dry-run", async ({ gateway, flags }) => {
    const report = await gateway.request("migrate", { dryRun: flags.dryRun, from: absolute(flags.from) });
    return { json: report, text: describe(report), failed: !report.ok };
  });
}

function describe(report: Result<"migrate">): string {
  const { ok, dryRun, from, sessions, entries, unchanged, files, providerKeys, jobs, paused, skipped } =
    report;
  const carried = [
    sessions > 0 && `Sessions: ${sessions}, with ${counted(entries, "entry", "entries")}`,
    jobs > 0 && `Jobs: ${jobs}`,
    files > 0 && `Files: ${files}`,
    providerKeys > 0 && `Provider keys: ${providerKeys}`,
    unchanged > 0 && `Sessions that were here already: ${unchanged}`,
  ].filter((line) => line !== false);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[paint("bold", title), ...lines.map((line) => `  ${line}`)].join("\n")] : [];
  const isIdle = ok && carried.length === 0;
  const next = dryRun
    ? `Nothing was changed.${isIdle ? "" : " `openclaw migrate` does it."}`
    : "OpenClaw's files are as they were. Next: `openclaw doctor`.";
  return [
    ...section(`${dryRun ? "Would carry" : "Carried"} over from ${from}`, carried),
    ...(isIdle ? [`Nothing in ${from} needs migrating. JSONL sessions open where they are.`] : []),
    ...section(
      "Paused until you agree",
      paused.flatMap(({ id, name, estimate }) => [`${name}: ${estimate}`, `  openclaw cron enable ${id}`]),
    ),
    ...section(
      "Not carried over",
      skipped.flatMap(({ path, reason }, index) => [
        ...(path === skipped[index - 1]?.path ? [] : [path]),
        `  ${reason}`,
      ]),
    ),
    ...section("Notes", report.notes),
    ok
      ? next
      : paint("red", `Could not read ${report.failed.join(", ")}. No file of OpenClaw's was changed.`),
  ].join("\n\n");
}
