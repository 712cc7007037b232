import { messageOf } from "@openclaw/core";
import { inheritedAllowlist } from "@openclaw/tools";
import type { Check, Finding, Subject } from "../../plugin.js";
import type { Context } from "./config.js";
import { protectionOf } from "./extension.js";

export const checks: Check<Context>[] = [{ area: "sandbox", run: checkSandbox }];

async function checkSandbox({ agentIds }: Subject, context: Context): Promise<Finding[]> {
  const agents = await Promise.all(agentIds.map(context.agent));
  const findings: Finding[] = [];
  for (const parts of agents) {
    const { agent } = parts;
    const { sandbox, execMode, summary, advice: toGetOne } = await protectionOf(parts);
    const unreadable = await inheritedAllowlist(context.paths.stateDir, agent.id).then(
      () => undefined,
      messageOf,
    );
    if (unreadable) findings.push({ level: "error", message: unreadable });
    if (unreadable || sandbox !== "none") continue;
    const advice =
      agent.sandbox?.mode === "off"
        ? 'Set sandbox.mode to "auto".'
        : (toGetOne ?? "Check sandbox.mode and tools.exec.host.");
    const message = `Agent ${agent.id}: ${summary}`;
    findings.push(
      execMode === "deny"
        ? { level: "note", message, advice: toGetOne }
        : { level: "warning", message, advice },
    );
  }
  return findings;
}
