import { messageOf } from "@openclaw/core";
import { agentsOnDisk, sessionUpkeep } from "@openclaw/fs-storage";
import type { Check, Finding, PluginContext, Subject } from "../../plugin.js";
import { upkeepOf } from "./upkeep.js";

export const checks: Check<PluginContext>[] = [
  { area: "sessions", withoutConfig: true, run: checkTranscripts },
];

async function checkTranscripts(_: Subject, context: PluginContext): Promise<Finding[]> {
  const { stateDir } = context.paths;
  const upkeep = upkeepOf(context);
  const findings: Finding[] = [];
  for (const agentId of agentsOnDisk(stateDir)) {
    await context.storage.sessions
      .lookup(agentId, `agent:${agentId}:main`)
      .catch((error: unknown) => findings.push({ level: "error", message: messageOf(error) }));
    const sessionIds = await upkeep.sessionIds(agentId);
    if (
      context.database &&
      sessionIds.length === 0 &&
      sessionUpkeep(stateDir).sessionIds(agentId).length > 0
    ) {
      findings.push({
        level: "warning",
        message: `The agent "${agentId}" has sessions in files, which are not read, and none in the database.`,
        advice: "`openclaw storage copy files postgres` carries them over.",
      });
    }
    for (const sessionId of sessionIds) {
      const [first, ...others] = await upkeep.verify({ agentId, sessionId });
      if (!first) continue;
      const more = others.length > 0 ? `, and ${others.length} more` : "";
      findings.push({
        level: "error",
        message: `${first.file} is damaged at line ${first.line}: ${first.reason}${more}.`,
        advice: "`openclaw sessions repair` keeps what can be read, and the original.",
        fix: async () =>
          `Mended ${first.file}. The original is ${await upkeep.repair({ agentId, sessionId })}.`,
      });
    }
  }
  return findings;
}
