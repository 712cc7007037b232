import { statSync } from "node:fs";
import { delimiter, isAbsolute, sep } from "node:path";
import { valueAt } from "@openclaw/internal";
import type { Env, SkillEntry } from "../config.js";
import type { Manifest, Requirements } from "../format/manifest.js";

export interface Machine {
  hasProgram(name: string): boolean;
  hasSetting(path: string): boolean;
  env: Env;
}

/** What gates are checked against. Each program is looked for once, so make a new one for each scan. */
export function inspectMachine(env: Env, config: unknown): Machine {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const programs = new Map<string, boolean>();
  return {
    env,
    hasProgram(name) {
      const found =
        programs.get(name) ??
        (isAbsolute(name) ? isProgram(name) : folders.some((folder) => isProgram(folder + sep + name)));
      programs.set(name, found);
      return found;
    },
    hasSetting: (path) => Boolean(valueAt(config, path.split("."))),
  };
}

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
  } catch {
    return false;
  }
}

/** The variables that a config entry supplies. A `${NAME}` that nothing filled in supplies none. */
export function suppliedEnv(
  { primaryEnv, requires }: Manifest,
  entry: SkillEntry | undefined,
): Record<string, string> {
  if (!entry) return {};
  const keyName = primaryEnv ?? (requires.env.length === 1 ? requires.env[0] : undefined);
  const pairs = [...(keyName ? [[keyName, entry.apiKey ?? ""]] : []), ...Object.entries(entry.env ?? {})];
  return Object.fromEntries(
    pairs
      .map(([name, value]) => [name, String(value)])
      .filter(([, value]) => value && !/\$\{[A-Z_][A-Z\d_]*\}/.test(value)),
  );
}

export function missingFor({ requires, always }: Manifest, supplied: Env, machine: Machine): Requirements {
  const os = requires.os.includes(process.platform) ? [] : requires.os;
  if (always) return { bins: [], anyBins: [], env: [], config: [], os };
  return {
    bins: requires.bins.filter((name) => !machine.hasProgram(name)),
    anyBins: requires.anyBins.some(machine.hasProgram) ? [] : requires.anyBins,
    env: requires.env.filter((name) => !machine.env[name] && !supplied[name]),
    config: requires.config.filter((path) => !machine.hasSetting(path)),
    os,
  };
}
