import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { OpenClawError, WORKSPACE_FILES } from "@openclaw/core";
import { agentHome, diskWorkspace } from "@openclaw/fs-storage";
import type { Host } from "../host.js";
import { unsetVariableIn } from "../server/settings.js";
import { refuseFormerHome, refuseUnmigrated, refuseWhileUpstreamRuns } from "../switching/guard.js";
import type { AgentSettings } from "./roster.js";
import { type Language, languageOf, TEMPLATES } from "./templates.js";

const SEEDED = "seeded";

/** Sets up an agent that has never had a workspace. One that somebody emptied on purpose stays empty. */
export async function seedIfNew(host: Host, agent: AgentSettings): Promise<void> {
  if (!(await isUntouched(host, agent))) return;
  refuseFormerHome(host);
  await refuseUnmigrated(host);
  refuseWhileUpstreamRuns(host);
  await seed(host, agent);
}

/** Makes the folders and whichever files are missing, and overwrites nothing. Gives the names that it wrote. */
export async function seed(host: Host, agent: AgentSettings, language?: Language): Promise<string[]> {
  const { stateDir, configFile } = host.paths;
  const unset = unsetVariableIn(agent.workspace);
  if (unset && !existsSync(agent.workspace)) {
    const message = `The workspace of ${agent.id} needs the variable ${unset}, which is not set. See \`openclaw doctor\`.`;
    throw new OpenClawError("config_invalid", message);
  }
  const isNew = await isUntouched(host, agent);
  // This comes first: it fails with a message that says what to do if the directory cannot be written.
  if (!existsSync(configFile)) await host.config.edit([]);
  const folders = [
    join(stateDir, "skills"),
    join(agentHome(stateDir, agent.id), "sessions"),
    dirname(configFile),
  ];
  for (const folder of [...folders, join(agent.workspace, "memory"), join(agent.workspace, "skills")]) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }
  if (agent.skipBootstrap) return [];

  const files = diskWorkspace(agent.workspace);
  const templates = TEMPLATES[language ?? languageOf(host.env)];
  const written: string[] = [];
  for (const name of WORKSPACE_FILES) {
    if ((isNew || name !== "BOOTSTRAP.md") && (await files.create(name, templates[name]))) written.push(name);
  }
  await host.storage.records("workspace", agent.id).update(SEEDED, () => agent.workspace);
  return written;
}

export async function isUntouched(host: Host, agent: AgentSettings): Promise<boolean> {
  const files = diskWorkspace(agent.workspace);
  for (const name of WORKSPACE_FILES) if (await files.read(name)) return false;
  return (
    !existsSync(agent.workspace) ||
    (await host.storage.records("workspace", agent.id).get(SEEDED)) !== agent.workspace
  );
}
