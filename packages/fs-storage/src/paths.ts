import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { checkAgentId, OpenClawError } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { listNames } from "./disk/files.js";

export type Env = Record<string, string | undefined>;

export interface StatePaths {
  /** What `~` stands for. */
  home: string;
  stateDir: string;
  configFile: string;
}

/** Where the state lives, after the `OPENCLAW_*` overrides. Touches nothing. */
export function statePaths(env: Env): StatePaths {
  const userHome = env.HOME || homedir();
  const home = expandPath(env.OPENCLAW_HOME || userHome, userHome);
  const profile = env.OPENCLAW_PROFILE || "default";
  if (!/^[\w-]+$/.test(profile)) {
    throw new OpenClawError(
      "invalid_profile",
      `"${profile}" is not a valid profile name. Use letters, digits, "-" and "_".`,
    );
  }
  const folder = profile === "default" ? ".openclaw" : `.openclaw-${profile}`;
  const stateDir = expandPath(env.OPENCLAW_STATE_DIR || join(home, folder), home);
  return {
    home,
    stateDir,
    configFile: expandPath(env.OPENCLAW_CONFIG_PATH || join(stateDir, "openclaw.json"), home),
  };
}

/** An absolute path from one that may start with `~`, or be relative to `base`. */
export function expandPath(path: string, home: string, base = "."): string {
  return resolve(base, expandHome(path.trim(), home));
}

export function agentHome(stateDir: string, agentId: string): string {
  return join(stateDir, "agents", checkAgentId(agentId));
}

/** The agents that have a workspace or sessions in the state directory, whether or not the config names them. */
export function agentsOnDisk(stateDir: string): string[] {
  return agentFolders(stateDir).filter((id) =>
    ["workspace", "sessions"].some((folder) => existsSync(join(stateDir, "agents", id, folder))),
  );
}

export function agentFolders(stateDir: string): string[] {
  return listNames(join(stateDir, "agents"))
    .filter((id) => /^[a-z0-9][a-z0-9_-]{0,63}$/.test(id))
    .sort();
}
