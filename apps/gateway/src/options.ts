import type { Env } from "@openclaw/fs-storage";
import { BUILT_IN } from "./built-in.js";
import type { Plugin } from "./kernel/contract/plugin.js";
import type { KernelOptions } from "./kernel/host.js";
import type { Log } from "./kernel/log.js";

export interface HostOptions {
  /** The process's own by default. It says where the state directory is. */
  env?: Env;
  /** Where the bundled skills are, for a program that ships its own copy. */
  bundledSkillsDir?: string;
  log?: Log;
  /** Set when a person is at the terminal. A home that they start gets safer settings than one that a script starts. */
  byPerson?: boolean;
  /** Plugins of your own, which come after the built-in ones. */
  plugins?: readonly Plugin[];
}

export function kernelOptionsOf({
  env,
  log,
  bundledSkillsDir,
  webDir,
  byPerson,
  plugins = [],
}: HostOptions & { webDir?: string }): KernelOptions {
  return {
    env,
    log,
    byPerson,
    plugins: [...BUILT_IN, ...plugins],
    shipped: { skills: bundledSkillsDir, web: webDir },
  };
}
