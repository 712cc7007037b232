import { messageOf } from "@openclaw/core";
import type { Host } from "../host.js";
import { formerHomeOf, refuseWhileUpstreamRuns } from "../switching/guard.js";
import { checkModels, checkSandbox, checkSkills } from "./agents.js";
import { checkChannels, checkConfig, checkGateway } from "./config.js";
import type { Check, Finding } from "./finding.js";
import { checkPermissions, checkSwitch, checkTranscripts } from "./state.js";
import { checkWorkspaces } from "./workspace.js";

const CHECKS = {
  switching: checkSwitch,
  config: checkConfig,
  models: checkModels,
  workspace: checkWorkspaces,
  skills: checkSkills,
  sessions: checkTranscripts,
  permissions: checkPermissions,
  gateway: checkGateway,
  sandbox: checkSandbox,
  channels: checkChannels,
} satisfies Record<string, Check>;

export interface Diagnosis {
  /** False while an error is left. */
  ok: boolean;
  checked: string[];
  findings: (Omit<Finding, "fix"> & { area: string; fixable: boolean })[];
  /** What `fix` did. Those findings are left out. */
  fixed: string[];
}

export async function examine(
  host: Host,
  { fix, offline }: { fix: boolean; offline: boolean },
): Promise<Diagnosis> {
  if (fix) refuseWhileUpstreamRuns(host);
  // With the data still in a former home, the agents here would be blank ones that nobody uses.
  const roster = formerHomeOf(host) ? undefined : await host.agents.roster().catch(() => undefined);
  const agents = await Promise.all((roster?.agents ?? []).map(({ id }) => host.agents.parts(id)));
  const result: Omit<Diagnosis, "ok"> = { checked: [], findings: [], fixed: [] };
  for (const [area, check] of Object.entries(CHECKS)) {
    // Without a config there are no agents, and most checks would pass for having looked at nothing.
    if (agents.length === 0 && !["switching", "config", "sessions", "permissions"].includes(area)) continue;
    result.checked.push(area);
    const findings = await check({ host, agents, offline }).catch((error: unknown): Finding[] => [
      { level: "error", message: messageOf(error) },
    ]);
    // Agents share models and skills, and so their faults.
    for (const { fix: mend, ...finding } of new Map(findings.map((one) => [one.message, one])).values()) {
      try {
        if (fix && mend) result.fixed.push(await mend());
        else result.findings.push({ area, ...finding, fixable: mend !== undefined });
      } catch (error) {
        result.findings.push({
          area,
          ...finding,
          advice: `It could not be fixed: ${messageOf(error)}`,
          fixable: false,
        });
      }
    }
  }
  return { ok: !result.findings.some(({ level }) => level === "error"), ...result };
}
