import { basename, dirname, isAbsolute, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import { auditSkill, createSkill, lintSkill, type SkillReport, type SkillStatus } from "@openclaw/skills";
import * as z from "zod";
import { skillsOf } from "../agents/skills.js";
import type { Host } from "../host.js";
import { agentParam, method } from "./method.js";
import { installMethods } from "./skills-install.js";

/** `target` is an absolute path, or else the name of one of the agent's skills. */
const targetParams = { ...agentParam, target: z.string().min(1) };

export const methods = {
  ...installMethods,
  "skills.status": method(
    "read",
    { ...agentParam, eligible: z.boolean().optional() },
    async ({ agentId, eligible }, host) => {
      const report = await reportFor(agentId, host);
      return { ...report, skills: report.skills.filter((skill) => skill.eligible || !eligible) };
    },
  ),
  "skills.info": method("read", { ...agentParam, name: z.string() }, async ({ agentId, name }, host) => {
    const skill = named(name, await reportFor(agentId, host));
    return { ...skill, text: requireText(skill.path) };
  }),
  // These two quote files from anywhere on the gateway's disk.
  "skills.audit": method("admin", targetParams, async (params, host) =>
    auditSkill(await folderOf(params, host)),
  ),
  "skills.lint": method("admin", targetParams, async (params, host) =>
    lintSkill(await folderOf(params, host)),
  ),
  "skills.new": method(
    "admin",
    { ...agentParam, name: z.string(), description: z.string().optional(), dir: z.string().optional() },
    async ({ agentId, name, description, dir }, host) => {
      const { agent } = await host.agents.parts(agentId);
      return { path: await createSkill(dir ?? join(agent.workspace, "skills"), name, description) };
    },
  ),
};

async function reportFor(agentId: string | undefined, host: Host): Promise<SkillReport> {
  return skillsOf(await host.agents.parts(agentId)).report();
}

function named(name: string, { skills, problems }: SkillReport): SkillStatus {
  const isMeant = (text: string): boolean => foldName(text) === foldName(name);
  const skill =
    skills.find((one) => isMeant(one.name)) ?? skills.find(({ baseDir }) => isMeant(basename(baseDir)));
  if (skill) return skill;
  const broken = problems.find(({ path }) => [path, dirname(path)].some((place) => isMeant(basename(place))));
  throw new OpenClawError(
    "skill_not_found",
    broken
      ? `${broken.path} does not load. ${broken.reason}`
      : `No skill "${name}". \`openclaw skills list\` shows what there is.`,
  );
}

async function folderOf(
  { agentId, target }: { agentId?: string; target: string },
  host: Host,
): Promise<string> {
  if (isAbsolute(target)) return target;
  const report = await reportFor(agentId, host);
  const broken = report.problems.find(({ path }) => basename(dirname(path)) === target);
  return broken ? dirname(broken.path) : named(target, report).baseDir;
}
