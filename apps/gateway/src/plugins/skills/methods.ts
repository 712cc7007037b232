import { basename, dirname, isAbsolute, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import { auditSkill, createSkill, lintSkill, type SkillReport, type SkillStatus } from "@openclaw/skills";
import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import type { Context } from "./config.js";
import { skillsOf } from "./extension.js";
import { installMethods } from "./install-methods.js";

/** `target` is an absolute path, or else the name of one of the agent's skills. */
const targetParams = { ...agentParam, target: z.string().min(1) };

export const methods = {
  ...installMethods,
  "skills.status": method(
    "read",
    { ...agentParam, eligible: z.boolean().optional() },
    async ({ agentId, eligible }, context: Context) => {
      const report = await reportFor(agentId, context);
      return { ...report, skills: report.skills.filter((skill) => skill.eligible || !eligible) };
    },
  ),
  "skills.info": method(
    "read",
    { ...agentParam, name: z.string() },
    async ({ agentId, name }, context: Context) => {
      const skill = named(name, await reportFor(agentId, context));
      return { ...skill, text: requireText(skill.path) };
    },
  ),
  // These two quote files from anywhere on the gateway's disk.
  "skills.audit": method("admin", targetParams, async (params, context: Context) =>
    auditSkill(await folderOf(params, context)),
  ),
  "skills.lint": method("admin", targetParams, async (params, context: Context) =>
    lintSkill(await folderOf(params, context)),
  ),
  "skills.new": method(
    "admin",
    { ...agentParam, name: z.string(), description: z.string().optional(), dir: z.string().optional() },
    async ({ agentId, name, description, dir }, context: Context) => {
      const { agent } = await context.agent(agentId);
      return { path: await createSkill(dir ?? join(agent.workspace, "skills"), name, description) };
    },
  ),
};

async function reportFor(agentId: string | undefined, context: Context): Promise<SkillReport> {
  return skillsOf(await context.agent(agentId)).report();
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
  context: Context,
): Promise<string> {
  if (isAbsolute(target)) return target;
  const report = await reportFor(agentId, context);
  const broken = report.problems.find(({ path }) => basename(dirname(path)) === target);
  return broken ? dirname(broken.path) : named(target, report).baseDir;
}
