import { messageOf } from "@openclaw/core";
import type { Finding, PluginContext } from "../../plugin.js";
import { SWITCHING } from "../switching/api.js";

export interface Diagnosis {
  /** False while an error is left. */
  ok: boolean;
  checked: string[];
  findings: (Omit<Finding, "fix"> & { area: string; fixable: boolean })[];
  /** What `fix` did. Those findings are left out. */
  fixed: string[];
}

export async function examine(
  context: PluginContext,
  { fix, offline }: { fix: boolean; offline: boolean },
): Promise<Diagnosis> {
  if (fix) await context.guard("write");
  // With the data still in a former home, the agents here would be blank ones that nobody uses.
  const agentIds = context.find(SWITCHING)?.formerHome() ? [] : await context.agents.ids().catch(() => []);
  const result: Omit<Diagnosis, "ok"> = { checked: [], findings: [], fixed: [] };
  for (const { area, withoutConfig, run } of await context.checks()) {
    // Without a config there are no agents, and most checks would pass for having looked at nothing.
    if (agentIds.length === 0 && !withoutConfig) continue;
    if (!result.checked.includes(area)) result.checked.push(area);
    const findings = await run({ agentIds, offline }).catch((error: unknown): Finding[] => [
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
