import { join } from "node:path";
import { type SkillsExtension, skillsExtension } from "@openclaw/skills";
import type { Parts } from "./parts.js";

export function skillsOf({ host, loaded, roster, agent }: Parts): SkillsExtension {
  const { home, stateDir } = host.paths;
  return skillsExtension({
    workspace: agent.workspace,
    agentDir: agent.agentDir,
    managedDir: join(stateDir, "skills"),
    home,
    bundledDir: host.options.bundledSkillsDir,
    cacheDir: join(stateDir, "cache"),
    hidden: [join(stateDir, "agents"), ...roster.agents.map(({ workspace }) => workspace)],
    env: loaded.env,
    config: loaded.config.skills,
    wholeConfig: loaded.value,
    allowlist: agent.skills,
  });
}
