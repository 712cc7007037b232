import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { OpenClawError, WORKSPACE_FILES } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { serialByKey, unsetVariableIn } from "@openclaw/internal";
import type { Language } from "./api.js";
import type { Parts } from "./config.js";
import { languageOf, TEMPLATES } from "./templates.js";

const SEEDED = "seeded";

/** Whoever comes second waits, and so never sees half of the files. */
const inTurn = serialByKey();

/** Sets up an agent that has never had a workspace. One that somebody emptied on purpose stays empty. */
export function seedIfNew(parts: Parts): Promise<void> {
  return inTurn(parts.agent.workspace, async () => {
    if (!(await isUntouched(parts))) return;
    await parts.context.guard("start");
    await seed(parts);
  });
}

export async function seed(parts: Parts, language?: Language): Promise<string[]> {
  const { context, agent, files } = parts;
  const { stateDir, configFile } = context.paths;
  const unset = unsetVariableIn(agent.workspace);
  if (unset && !existsSync(agent.workspace)) {
    const message = `The workspace of ${agent.id} needs the variable ${unset}, which is not set. See \`openclaw doctor\`.`;
    throw new OpenClawError("config_invalid", message);
  }
  const isNew = await isUntouched(parts);
  // This comes first: it fails with a message that says what to do if the directory cannot be written.
  if (!existsSync(configFile)) await context.config.edit([]);
  const folders = [
    join(stateDir, "skills"),
    join(agentHome(stateDir, agent.id), "sessions"),
    dirname(configFile),
  ];
  for (const folder of [...folders, join(agent.workspace, "memory"), join(agent.workspace, "skills")]) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }
  if (agent.skipBootstrap) return [];

  const templates = TEMPLATES[language ?? languageOf(context.env)];
  const written: string[] = [];
  for (const name of WORKSPACE_FILES) {
    if ((isNew || name !== "BOOTSTRAP.md") && (await files.create(name, templates[name]))) written.push(name);
  }
  await context.storage.records("workspace", agent.id).update(SEEDED, () => agent.workspace);
  return written;
}

export async function isUntouched({ context, agent, files }: Parts): Promise<boolean> {
  for (const name of WORKSPACE_FILES) if (await files.read(name)) return false;
  return (
    !existsSync(agent.workspace) ||
    (await context.storage.records("workspace", agent.id).get(SEEDED)) !== agent.workspace
  );
}
