import { messageOf, modelRef } from "@openclaw/core";
import { describeProtection } from "@openclaw/tools";
import { modelsOf, OFFLINE } from "../agents/models.js";
import { skillsOf } from "../agents/skills.js";
import { toolsConfigOf } from "../agents/tools.js";
import type { Check, Finding } from "./finding.js";

export const checkModels: Check = async ({ host, agents, offline }) => {
  const findings = agents.flatMap(({ loaded, agent }) => {
    const { catalog, primary, fallbacks, resolve } = modelsOf(host, loaded, agent);
    const names = [primary, ...fallbacks, ...(agent.compaction?.model ? [agent.compaction.model] : [])];
    return names.map(async (name, index): Promise<Finding[]> => {
      if (name === OFFLINE)
        return [
          { level: "warning", message: "No language model is connected.", advice: "Run `openclaw onboard`." },
        ];
      const problem = await (async () => catalog.probe(modelRef(resolve(name)), { offline }))().catch(
        messageOf,
      );
      return problem
        ? [{ level: index === 0 ? "error" : "warning", message: `${name} is unreachable. ${problem}` }]
        : [];
    });
  });
  // Of two findings that read alike the later one stays, and that has to be the error.
  return (await Promise.all(findings))
    .flat()
    .sort((a, b) => Number(a.level === "error") - Number(b.level === "error"));
};

export const checkSkills: Check = async ({ agents }) => {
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
  return findings;
};

export const checkSandbox: Check = async ({ host, agents }) => {
  const findings: Finding[] = [];
  for (const parts of agents) {
    const { loaded, agent } = parts;
    const context = { env: loaded.env, stateDir: host.paths.stateDir, agentId: agent.id };
    const {
      sandbox,
      execMode,
      summary,
      advice: toGetOne,
    } = await describeProtection(toolsConfigOf(parts), context);
    if (sandbox !== "none") continue;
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
};
