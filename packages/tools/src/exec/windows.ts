import { type ChildProcess, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../options.js";

export const IS_WINDOWS = process.platform === "win32";

/** Windows ignores the letter case of variables, and a copy of the environment does not. */
export function variable(env: Env, name: string): string | undefined {
  return (
    env[name] ??
    (IS_WINDOWS ? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1] : undefined)
  );
}

/** Git's own. The `bash` on PATH would be that of WSL, which has another disk. */
export function gitBash(env: Env): string | undefined {
  return [variable(env, "PROGRAMFILES"), join(variable(env, "LOCALAPPDATA") ?? "", "Programs")]
    .map((folder = "") => join(folder, "Git", "bin", "bash.exe"))
    .find((path) => path.includes(":") && existsSync(path));
}

/** Skills are written for bash, so cmd.exe is used only where there is none. */
export function usesCmd(env: Env): boolean {
  return IS_WINDOWS && gitBash(env) === undefined;
}

/** Where `taskkill` cannot do it, at least the root is ended. */
export function endTree(root: ChildProcess): void {
  const { status } = spawnSync("taskkill", ["/pid", String(root.pid), "/t", "/f"], { windowsHide: true });
  if (status !== 0) root.kill();
}
