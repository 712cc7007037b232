import { counted } from "@openclaw/internal";
import { type Command, Option } from "commander";
import { AGENT_FLAG, action, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";

export function defineUpkeep(sessions: Command): void {
  const verify = sessions
    .command("verify [key]")
    .description("Check transcripts for damage; all of them by default")
    .option(...AGENT_FLAG);
  action<{ agent?: string }>(verify, "sessions verify", async ({ gateway, args: [key], flags }) => {
    const result = await gateway.request("sessions.files.verify", { agentId: flags.agent, key });
    const verdict = result.ok
      ? `No damage in ${counted(result.checked, "transcript")}.`
      : "`openclaw sessions repair` mends this and keeps the originals.";
    return { json: result, text: [...describe(result.problems), verdict].join("\n"), failed: !result.ok };
  });

  const repair = sessions
    .command("repair [key]")
    .description("Mend damaged transcripts, keeping the originals")
    .option(...AGENT_FLAG);
  action<{ agent?: string }>(repair, "sessions repair", async ({ gateway, args: [key], flags }) => {
    const result = await gateway.request("sessions.files.repair", { agentId: flags.agent, key });
    const lines = [
      ...result.repaired.map(({ file, original }) => `Mended ${file}\n  The original is ${original}`),
      ...describe(result.problems),
    ];
    return { json: result, text: lines.join("\n") || "Nothing needed mending.", failed: !result.ok };
  });

  const cleanup = sessions
    .command("cleanup")
    .description("Archive old sessions that no key points at, and purge old archives")
    .option(...AGENT_FLAG)
    .option("--older-than <days>", "what counts as old; 30 by default", parseNumber)
    .option("--dry-run", "only say what would go; the default")
    .addOption(new Option("--enforce", "do it").conflicts("dryRun"));
  action<{ agent?: string; olderThan?: number; enforce?: boolean }>(
    cleanup,
    "sessions cleanup --dry-run",
    async ({ gateway, flags }) => {
      const result = await gateway.request("sessions.files.cleanup", {
        agentId: flags.agent,
        olderThanDays: flags.olderThan,
        enforce: flags.enforce,
      });
      const [archive, purge] = result.dryRun ? ["Would archive", "Would purge"] : ["Archived", "Purged"];
      const lines = [
        ...result.archived.map(
          ({ agentId, sessionId, bytes }) => `${archive} ${agentId}/${sessionId} (${bytes} bytes)`,
        ),
        ...result.purged.map(({ path, bytes }) => `${purge} ${path} (${bytes} bytes)`),
        ...(result.attachments
          ? [`${purge} the attachments that nothing names (${result.attachments.bytes} bytes)`]
          : []),
      ];
      if (lines.length > 0 && result.dryRun) lines.push("Nothing was changed. Add --enforce to do it.");
      return { json: result, text: lines.join("\n") || "Nothing is old enough to clean up." };
    },
  );
}

function describe(problems: Result<"sessions.files.verify">["problems"]): string[] {
  return problems.map(({ file, line, reason }) => `${file}:${line}: ${reason}`);
}
