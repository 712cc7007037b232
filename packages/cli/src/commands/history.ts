import type { Command } from "commander";
import { AGENT_FLAG, action } from "../action.js";
import { paintDiff } from "../terminal/diff.js";
import { paint } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { describeAuthor } from "./shared/authors.js";

export function define(command: Command): void {
  command
    .argument("<file>", "a path in the workspace, or the whole path of a file in a granted folder")
    .option(...AGENT_FLAG)
    .option("-p, --diff", "show what each version changed")
    .option("--restore <version>", "put that version back");

  action<{ agent?: string; diff?: boolean; restore?: string }>(
    command,
    "history SOUL.md --diff",
    async ({ gateway, args: [path = ""], flags }) => {
      const file = { agentId: flags.agent, path };
      if (flags.restore !== undefined) {
        const json = await gateway.request("changes.restore", { ...file, version: flags.restore });
        return {
          json,
          text: json.id
            ? `Restored ${json.path}. \`openclaw undo ${json.id}\` takes this back.`
            : `${json.path} is that version already.`,
        };
      }
      const json = await gateway.request("changes.history", file);
      if (json.versions.length === 0)
        return {
          json,
          text: `There is no ${json.path} in the workspace, and no record of one.`,
          failed: true,
        };
      const rows = json.versions.map(({ version, deleted, time, by }) => [
        version ?? (deleted ? "deleted" : "not kept"),
        new Date(time).toLocaleString("sv").slice(0, -3),
        by?.id,
        by ? describeAuthor(by) : "not the agent's tools: an editor, or from the start",
      ]);
      const withDiffs = json.versions.map(
        ({ diff }, index) =>
          `${paint("bold", rows[index]?.filter(Boolean).join("  ") ?? "")}\n${paintDiff(diff)}`,
      );
      return {
        json,
        text: flags.diff ? withDiffs.join("\n\n") : table(["Version", "When", "Turn", "By"], rows),
      };
    },
  );
}
