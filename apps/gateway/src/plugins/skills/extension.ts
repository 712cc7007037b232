import { join } from "node:path";
import { type SkillsExtension, skillsExtension } from "@openclaw/skills";
import { SKILL_FOLDERS } from "./api.js";
import type { Parts } from "./config.js";

const made = new WeakMap<Parts["agent"], SkillsExtension>();

/** One for each version of an agent, so that its tools go by the skills that its prompt lists. */
export function skillsOf(parts: Parts): SkillsExtension {
  const extension = made.get(parts.agent) ?? make(parts);
  made.set(parts.agent, extension);
  return extension;
}

function make({ context, loaded, settings, roster, agent }: Parts): SkillsExtension {
  const { home, stateDir } = context.paths;
  const extraDirs = [...(settings.skills?.load?.extraDirs ?? []), ...context.all(SKILL_FOLDERS).flat()];
  return skillsExtension({
    workspace: agent.workspace,
    agentDir: agent.agentDir,
    managedDir: join(stateDir, "skills"),
    home,
    bundledDir: context.shipped("skills"),
    cacheDir: join(stateDir, "cache"),
    hidden: [join(stateDir, "agents"), ...roster.agents.map(({ workspace }) => workspace)],
    env: loaded.env,
    config: { ...settings.skills, load: { ...settings.skills?.load, extraDirs } },
    wholeConfig: loaded.value,
    allowlist: agent.skills,
  });
}
