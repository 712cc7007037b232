import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action } from "../action.js";
import type { Result } from "../gateway.js";

type Report = Result<"storage.copy">;

export function define(storage: Command): void {
  storage.addHelpText("after", "\nExample:\n  openclaw storage copy files postgres");
  const copy = storage
    .command("copy")
    .description("Copy sessions, usage and records, then verify the copy")
    .argument("<from>", "files, postgres (which stands for storage.url) or a postgres:// URL")
    .argument("<to>", "the same")
    .option("--replace", "set aside what only the target has")
    .option("--dry-run", "only compare");
  action<{ replace?: boolean; dryRun?: boolean }>(
    copy,
    "storage copy files postgres",
    async ({ gateway, args: [from = "", to = ""], flags: { replace, dryRun } }) => {
      const report = await gateway.request("storage.copy", { from, to, replace, dryRun });
      const next = `The config is unchanged. To switch, set storage.kind to ${to === "files" ? "files" : "postgres, and storage.url to this database"}.`;
      return {
        json: report,
        text: (report.dryRun ? describePlan(report) : [...describeCopy(report), next]).join("\n"),
      };
    },
  );
}

function describePlan({ from, to, changes, displaced }: Report): string[] {
  if (changes === 0) return [`${to} already has everything in ${from}.`];
  return [
    `Copying ${from} to ${to} would make ${counted(changes, "change")}.`,
    ...displaced.map((what) => `  With --replace, it would set aside the target's ${what}`),
  ];
}

function describeCopy({
  from,
  to,
  sessions,
  entries,
  keys,
  records,
  usage,
  displaced,
  keptIn,
}: Report): string[] {
  return [
    `Copied ${from} to ${to}, and verified:`,
    `  ${counted(sessions, "session")} with ${counted(entries, "line")}, ${counted(keys, "key")}, ${counted(records, "record")}, ${counted(usage, "usage row")}`,
    ...(displaced.length > 0
      ? [`Replaced ${displaced.length} of the target's own. Sessions among them are archived.`]
      : []),
    ...(keptIn ? [`The records among them are in ${keptIn}.`] : []),
  ];
}
