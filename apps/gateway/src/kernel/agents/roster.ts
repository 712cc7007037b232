import { existsSync } from "node:fs";
import { join } from "node:path";
import { agentHome, agentsOnDisk, expandPath, type StatePaths, valueAt } from "@openclaw/fs-storage";
import { keyStoresIn } from "@openclaw/internal/disk";
import type { AgentEntry } from "../config/agent-schema.js";
import type { LoadedConfig } from "../config/load.js";

/** One agent, with `agents.defaults` filled in and its paths made absolute. */
export interface AgentSettings extends AgentEntry {
  id: string;
  isDefault: boolean;
  workspace: string;
  agentDir: string;
  /** What nothing may read on its behalf, even inside its workspace: state, keys and other agents' workspaces. */
  hidden: string[];
  /** The workspace as the config names it, when that path is from another machine and was looked up here. */
  movedFrom: string | undefined;
}

export interface Roster {
  defaultId: string;
  agents: AgentSettings[];
}

/** The agents that the config names, in either of its forms, and those that exist only as a directory. */
export function rosterOf(loaded: LoadedConfig, paths: StatePaths, mergedKeys: readonly string[]): Roster {
  const { config, env } = loaded;
  const { defaults = {}, list = [], entries = {} } = config.agents ?? {};
  const named = [...list.map((entry) => [entry.id, entry] as const), ...Object.entries(entries)];
  const configured = new Map<string, AgentEntry>(named.map(([id, entry]) => [id.toLowerCase(), entry]));
  const onDisk = agentsOnDisk(paths.stateDir);
  const upstreamWorkspace = join(paths.stateDir, "workspace");

  const candidates = [
    [...configured].find(([, entry]) => entry.default)?.[0],
    defaults.systemAgent?.agentId,
    list[0]?.id,
    ...["default", "main"].filter((id) => configured.has(id)),
    ...configured.keys(),
    ...["default", "main"].filter((id) => onDisk.includes(id)),
    existsSync(upstreamWorkspace) ? "main" : "default",
  ];
  const defaultId = String(candidates.find(Boolean)).toLowerCase();

  function settingsOf(id: string): Omit<AgentSettings, "hidden"> {
    const entry = configured.get(id) ?? {};
    const isDefault = id === defaultId;
    const home = agentHome(paths.stateDir, id);
    const own = join(home, "workspace");
    const conventional = id === "main" ? upstreamWorkspace : join(paths.stateDir, `workspace-${id}`);
    const given =
      entry.workspace ?? (isDefault ? env.OPENCLAW_WORKSPACE_DIR || defaults.workspace : undefined);
    const workspace = given ? locate(given, paths) : ([own, conventional].find(existsSync) ?? own);
    return {
      ...defaults,
      ...entry,
      ...Object.fromEntries(
        mergedKeys.map((key) => [
          key,
          { ...(valueAt(defaults, [key]) as object), ...(valueAt(entry, [key]) as object) },
        ]),
      ),
      id,
      isDefault,
      workspace,
      agentDir: entry.agentDir ? locate(entry.agentDir, paths) : join(home, "agent"),
      movedFrom: given && workspace !== expandPath(given, paths.home, paths.stateDir) ? given : undefined,
    };
  }

  const all = [...new Set([defaultId, ...configured.keys(), ...onDisk])].map(settingsOf);
  const secrets = [
    ...["", "agents", ".env", "credentials"].map((name) => join(paths.stateDir, name)),
    ...loaded.files,
    ...loaded.secretFiles,
    ...keyStoresIn(paths.home),
  ];
  const hiddenFrom = (own: string): string[] =>
    [...secrets, ...all.map(({ workspace }) => workspace)].filter((path) => path !== own);
  return { defaultId, agents: all.map((agent) => ({ ...agent, hidden: hiddenFrom(agent.workspace) })) };
}

/** A state directory that was moved or copied still names its old place. The same folder is then found in the new one. */
function locate(given: string, { home, stateDir }: StatePaths): string {
  const path = expandPath(given, home, stateDir);
  const [, inside] = /[\\/]\.(?:openclaw|clawdbot|moltbot)[\\/](.+)$/.exec(given) ?? [];
  if (!inside || existsSync(path)) return path;
  const here = join(stateDir, inside.replaceAll("\\", "/"));
  return existsSync(here) ? here : path;
}
