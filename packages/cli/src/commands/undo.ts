import { type Command, Option } from "commander";
import { action, type Output } from "../action.js";
import type { Result } from "../gateway.js";
import { paintChanges } from "../terminal/diff.js";
import { paint } from "../terminal/output.js";
import { ago, clip, table } from "../terminal/table.js";
import { describeAuthor } from "./shared/authors.js";
import { type TargetFlags, targetOf, withTargetFlags } from "./shared/target.js";

export function define(command: Command): void {
  withTargetFlags(command)
    .argument("[turn]", "which turn; by default the last that changed a file")
    .option("--redo", "take back the last undo")
    .addOption(
      new Option("--list", "only list what can be undone; with a turn, show its diff").conflicts("redo"),
    );

  action<TargetFlags & { redo?: boolean; list?: boolean }>(
    command,
    "undo",
    async ({ gateway, args: [id], flags }) => {
      const agentId = flags.agent;
      if (flags.list && id === undefined) return list(await gateway.request("changes.list", { agentId }));
      if (flags.list && id !== undefined) {
        const set = await gateway.request("changes.get", { agentId, id });
        return { json: set, text: `By ${describeAuthor(set)}\n${paintChanges(set.changes)}` };
      }
      const { text, ...json } = await gateway.request("changes.undo", {
        ...targetOf(flags),
        id,
        redo: flags.redo,
      });
      const hint = json.id
        ? `\`openclaw undo ${json.id}\` takes this back.`
        : json.conflicts.length > 0 &&
          "`openclaw history <file>` restores any version, and `openclaw undo --list` shows earlier turns.";
      return { json, text: hint ? `${text}\n${paint("dim", hint)}` : text };
    },
  );
}

function list(result: Result<"changes.list">): Output {
  const rows = result.sets.map((set) => [
    set.id,
    ago(Date.now() - set.time),
    describeAuthor(set) + (set.undone ? " (undone)" : ""),
    clip(set.files.map(({ path }) => path).join(", "), 40),
  ]);
  return {
    json: result,
    text: rows.length > 0 ? table(["Turn", "When", "By", "Files"], rows) : "No changes are recorded.",
  };
}
