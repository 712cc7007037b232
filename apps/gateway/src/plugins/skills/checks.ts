import { join } from "node:path";
import { messageOf } from "@openclaw/core";
import { openInstaller } from "@openclaw/skills";
import type { Check, Finding, Subject } from "../../plugin.js";
import type { Context } from "./config.js";
import { skillsOf } from "./extension.js";

export const checks: Check<Context>[] = [{ area: "skills", run: checkSkills }];

async function checkSkills({ agentIds }: Subject, context: Context): Promise<Finding[]> {
  const agents = await Promise.all(agentIds.map(context.agent));
  const findings: Finding[] = [];
  for (const parts of agents) {
    const { skills, problems } = await skillsOf(parts).report();
    for (const { path, reason } of problems)
      findings.push({ level: "warning", message: `${path}: ${reason}` });
    for (const { name, eligible, bundled, disabled, blockedByAllowlist, advice } of skills) {
      if (!eligible && !bundled && !disabled && !blockedByAllowlist)
        findings.push({
          level: "warning",
          message: `The skill ${name} is not offered.`,
          advice: advice.join(" "),
        });
    }
  }
  for (const folder of [context.paths.stateDir, ...agents.map(({ agent }) => agent.workspace)]) {
    await openInstaller({ skillsDir: join(folder, "skills"), env: {} })
      .then((installer) => installer.locked())
      .catch((error: unknown) => findings.push({ level: "warning", message: messageOf(error) }));
  }
  return findings;
}
