import type { Command } from "commander";
import { action } from "../action.js";
import type { Result } from "../gateway.js";
import { paint } from "../terminal/output.js";

const COLOURS = { error: "red", warning: "yellow", note: "dim" } as const;

export function define(command: Command): void {
  command
    .option("--fix", "tighten permissions and mend transcripts, keeping the originals")
    .option("--offline", "do not contact model providers or chat apps");
  action<{ fix?: boolean; offline?: boolean }>(command, "doctor --fix", async ({ gateway, flags }) => {
    const result = await gateway.request("doctor", { fix: flags.fix, offline: flags.offline });
    return { json: result, text: describe(result), failed: !result.ok };
  });
}

function describe({ checked, findings, fixed }: Result<"doctor">): string {
  const sections = checked.flatMap((area) => {
    const lines = findings
      .filter((finding) => finding.area === area)
      .flatMap(({ level, message, advice }) => [
        `  ${paint(COLOURS[level], level.padEnd(7))} ${message.replaceAll("\n", "\n          ")}`,
        ...(advice ? [`          ${advice}`] : []),
      ]);
    return lines.length > 0 ? [[paint("bold", area), ...lines].join("\n")] : [];
  });
  const sound = checked.filter((area) => !findings.some((finding) => finding.area === area));
  const fixable = findings.filter((finding) => finding.fixable).length;
  return [
    ...sections,
    fixed.length > 0 && [paint("bold", "fixed"), ...fixed].join("\n  "),
    sound.length > 0 && `Nothing wrong with: ${sound.join(", ")}.`,
    fixable > 0 && `\`openclaw doctor --fix\` mends ${fixable} of these.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
