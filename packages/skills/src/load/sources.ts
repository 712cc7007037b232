import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expandHome, isWithin, realPath } from "@openclaw/internal/disk";
import type { Env, SkillsConfig } from "../config.js";

export interface SkillsOptions {
  workspace: string;
  /** Its `workshop-skills` folder holds skills that the agent drafted. */
  agentDir?: string;
  managedDir: string;
  home: string;
  /** Defaults to the skills shipped in this package. */
  bundledDir?: string;
  /** Keeps parsed headers between processes. It may be deleted at any time. */
  cacheDir?: string;
  /** Folders of other agents. A link into one is followed only if the config lists it. */
  hidden?: readonly string[];
  env: Env;
  config?: SkillsConfig;
  /** What `requires.config` is looked up in. */
  wholeConfig?: unknown;
  /** When given, the only skills that this agent may use. */
  allowlist?: readonly string[];
}

export type SkillSource =
  | "openclaw-workspace"
  | "agents-skills-project"
  | "agents-skills-personal"
  | "openclaw-managed"
  | "openclaw-workshop"
  | "openclaw-bundled"
  | "openclaw-extra";

export interface Root {
  source: SkillSource;
  folder: string;
  /** Whether a skill may be loaded from this real path. */
  admits(real: string): boolean;
}

/** The folders that skills come from, strongest first. This runs every turn, so links are resolved only on need. */
export function rootsOf(options: SkillsOptions): Root[] {
  const { home, agentDir, config } = options;
  const absolute = (path: string): string => resolve(home, expandHome(path, home));
  const listed = (config?.load?.allowSymlinkTargets ?? []).map((path) => realPath(absolute(path)));
  const within = (folders: readonly string[], real: string): boolean =>
    folders.some((folder) => isWithin(folder, real));

  // Only `base` is resolved: the agent could make anything below it a link, the root itself included.
  const confined = (source: SkillSource, base: string, below = ""): Root => {
    let allowed: string[] | undefined;
    const admits = (real: string): boolean => {
      allowed ??= [join(realPath(resolve(base)), below), ...listed];
      return within(allowed, real);
    };
    return { source, folder: resolve(base, below), admits };
  };
  // Links in these folders are the user's own, and commonly lead to a checkout.
  const shared = (source: SkillSource, path: string): Root => {
    const { folder, admits } = confined(source, dirname(path), basename(path));
    return { source, folder, admits: (real) => admits(real) || !isAnotherAgents(real) };
  };
  const isAnotherAgents = (real: string): boolean =>
    !isWithin(realPath(resolve(options.workspace)), real) &&
    within((options.hidden ?? []).map(realPath), real);
  return [
    confined("openclaw-workspace", options.workspace, "skills"),
    confined("agents-skills-project", options.workspace, ".agents/skills"),
    shared("agents-skills-personal", join(home, ".agents/skills")),
    shared("openclaw-managed", options.managedDir),
    ...(agentDir ? [confined("openclaw-workshop", agentDir, "workshop-skills")] : []),
    confined(
      "openclaw-bundled",
      options.bundledDir ?? fileURLToPath(new URL("../../bundled", import.meta.url)),
    ),
    ...(config?.load?.extraDirs ?? []).map((folder) => confined("openclaw-extra", absolute(folder))),
  ];
}
