import { messageOf } from "@openclaw/core";
import type { Check, Finding, PluginContext, Subject } from "../../plugin.js";
import { refuseFormerHome, refuseUnmigrated, refuseWhileUpstreamRuns, unreadFiles } from "./guard.js";

export const checks: Check<PluginContext>[] = [{ area: "switching", withoutConfig: true, run: checkSwitch }];

async function checkSwitch(_: Subject, context: PluginContext): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const refuse of [refuseWhileUpstreamRuns, refuseFormerHome, refuseUnmigrated]) {
    await (async () => refuse(context))().catch((error: unknown) =>
      findings.push({ level: "error", message: messageOf(error) }),
    );
  }
  if (findings.length > 0) return findings;
  const advice = "`openclaw migrate --dry-run` shows what is in it.";
  return (await unreadFiles(context)).map((path) => ({
    level: "warning",
    message: `${path} is not carried over, or has changed since.`,
    advice,
  }));
}
