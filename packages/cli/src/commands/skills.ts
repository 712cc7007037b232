import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { AGENT_FLAG, action, withDefault } from "../action.js";
import { defineInstalling } from "./skills-install.js";
import { auditText, checkText, infoText, listText } from "./skills-text.js";

type AgentFlag = { agent?: string };

export function define(skills: Command): void {
  withDefault(skills, "list", "List an agent's skills", (list) =>
    action<AgentFlag & { eligible?: boolean; verbose?: boolean }>(
      list
        .option(...AGENT_FLAG)
        .option("--eligible", "only those that are ready")
        .option("-v, --verbose", "with paths, and what each lacks"),
      "skills list --eligible",
      async ({ gateway, flags }) => {
        const report = await gateway.request("skills.status", {
          agentId: flags.agent,
          eligible: flags.eligible,
        });
        return { json: report, text: listText(report, flags.verbose) };
      },
    ),
  );
  const add = (usage: string, summary: string): Command =>
    skills
      .command(usage)
      .description(summary)
      .option(...AGENT_FLAG);

  action<AgentFlag>(
    add("info <name>", "Show one skill, and what it needs"),
    "skills info git",
    async ({ gateway, args: [name = ""], flags }) => {
      const skill = await gateway.request("skills.info", { agentId: flags.agent, name });
      return { json: skill, text: infoText(skill) };
    },
  );

  action<AgentFlag>(
    add("check", "Explain each skill that is gated, shadowed or broken"),
    "skills check",
    async ({ gateway, flags }) => {
      const report = await gateway.request("skills.status", { agentId: flags.agent });
      return { json: report, text: checkText(report) };
    },
  );

  for (const [verb, enabled] of [
    ["enable", true],
    ["disable", false],
  ] as const) {
    action<AgentFlag>(
      add(
        `${verb} <name>`,
        enabled ? "Turn a skill on again" : "Turn a skill off for all agents, and keep its files",
      ),
      `skills ${verb} git`,
      async ({ gateway, args: [name = ""], flags: { agent: agentId } }) => {
        const { skillKey } = await gateway.request("skills.info", { agentId, name });
        const raw = JSON.stringify({ skills: { entries: { [skillKey]: { enabled } } } });
        await gateway.request("config.patch", { raw });
        const skill = await gateway.request("skills.info", { agentId, name });
        const state = `${skill.name} is ${skill.disabled ? "disabled" : "enabled"}.`;
        return {
          json: skill,
          text: [state, ...(enabled ? skill.advice : [])].join("\n"),
          failed: skill.disabled === enabled,
        };
      },
    );
  }

  defineInstalling(skills);

  action<AgentFlag>(
    add("audit <folder-or-name>", "Look for signs of harm (a heuristic); exit 1 on block"),
    "skills audit ./downloaded-skill",
    async ({ gateway, args: [given = ""], flags }) => {
      const audit = await gateway.request("skills.audit", { agentId: flags.agent, target: targetOf(given) });
      return { json: audit, text: auditText(audit), failed: audit.verdict === "block" };
    },
  );

  action<AgentFlag & { description?: string; dir?: string }>(
    add("new <name>", "Start a skill in the workspace")
      .option("--description <text>", "what it does, and when")
      .option("--dir <dir>", "make its folder here instead"),
    'skills new weekly-report --description "Draft the weekly report"',
    async ({ gateway, args: [name = ""], flags: { agent, description, dir } }) => {
      const made = await gateway.request("skills.new", {
        agentId: agent,
        name,
        description,
        dir: dir && resolve(dir),
      });
      return {
        json: made,
        text: `Created ${made.path}\nNext: write its steps, then run \`openclaw skills lint\` on it.`,
      };
    },
  );

  action<AgentFlag>(
    add("lint [folder-or-name]", "Check a skill that you are writing"),
    "skills lint weekly-report",
    async ({ gateway, args: [given = "."], flags }) => {
      const lint = await gateway.request("skills.lint", { agentId: flags.agent, target: targetOf(given) });
      const lines = lint.problems.map(
        ({ file, line, level, message }) => `${file}:${line}: ${level}: ${message}`,
      );
      return { json: lint, text: lines.join("\n") || "No problems.", failed: !lint.ok };
    },
  );
}

/** A path is made absolute here, because a gateway may run in another directory. Anything else is a name. */
function targetOf(given: string): string {
  return /[\\/]/.test(given) || existsSync(given) ? resolve(given) : given;
}
