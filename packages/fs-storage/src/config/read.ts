import { statSync } from "node:fs";
import { join } from "node:path";
import type { Env, StatePaths } from "../paths.js";
import { configText, withIncludes } from "./document.js";
import type { Tree } from "./tree.js";
import { type ConfigWarning, environmentOf, expandConfig } from "./variables.js";

export interface ConfigSource {
  /** With includes merged in, and variables and secrets as they are written. */
  written: Tree;
  /** With variables and secrets resolved. Never write this anywhere. */
  value: Tree;
  env: Env;
  warnings: ConfigWarning[];
  /** The config file and its includes. */
  files: string[];
}

/**
 * Reads the config, or tries out `text` in its place. A missing file is an empty config.
 * `onFile` is told of each further file that the result depends on, also when reading it fails.
 */
export async function readConfig(
  paths: StatePaths,
  processEnv: Env,
  text?: string,
  onFile: (path: string) => void = () => {},
): Promise<ConfigSource> {
  const given = text ?? configText(paths.configFile) ?? "";
  const { tree, files } = await withIncludes(paths.configFile, given, onFile);
  const { env, unread } = await environmentOf(tree, paths, processEnv, process.cwd());
  const { value, warnings } = expandConfig(tree, paths, env, onFile);
  return { written: tree, value, env, files, warnings: [...unread, ...warnings] };
}

/** Changes whenever one of the files, or the state directory's `.env`, does. */
export function configVersion(paths: StatePaths, files: readonly string[]): string {
  return [...files, join(paths.stateDir, ".env")]
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => stats && `${stats.ino}:${stats.size}:${stats.ctimeMs}`)
    .join();
}
