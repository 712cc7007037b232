import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { recordOf } from "@openclaw/internal";
import { listNames, readText } from "./disk/files.js";
import { isRunning } from "./disk/process-identity.js";
import type { Env, StatePaths } from "./paths.js";

/** A running process of OpenClaw's, and the file that says so. */
export interface UpstreamHolder {
  pid: number;
  lockFile: string;
}

/**
 * OpenClaw's gateway, if it is serving this state directory. Releases up to 2026.5 keep their locks together in the
 * temporary directory, each naming its config file. The earliest and the latest keep them in the state directory.
 */
export function findUpstreamGateway(paths: Omit<StatePaths, "home">, env: Env): UpstreamHolder | undefined {
  const suffix = process.getuid ? `-${process.getuid()}` : "";
  const inside = join(paths.stateDir, "tmp", `openclaw${suffix}`);
  const shared = [...new Set([env.TMPDIR || tmpdir(), "/tmp"])].flatMap((base) =>
    ["openclaw", "moltbot", "clawdbot"].map((name) => join(base, name + suffix)),
  );
  for (const folder of [paths.stateDir, inside, ...shared].filter(existsSync)) {
    for (const name of unlessUnreadable(() => listNames(folder)) ?? []) {
      const lock = /^gateway\.\w+\.lock$/.test(name) ? liveLock(join(folder, name)) : undefined;
      if (!lock) continue;
      // The lock is copied along with its directory, so where it lies proves nothing.
      const isHere = lock.stateDir
        ? isSame(lock.stateDir, paths.stateDir)
        : isSame(lock.configPath, paths.configFile) || isSame(dirname(lock.configPath), paths.stateDir);
      if (isHere) return { pid: lock.pid, lockFile: lock.lockFile };
    }
  }
  return undefined;
}

/** OpenClaw's command line writes without a gateway too, and then locks only the one transcript. */
export function findUpstreamWriter(transcript: string): UpstreamHolder | undefined {
  return existsSync(`${transcript}.lock`) ? liveLock(`${transcript}.lock`) : undefined;
}

function liveLock(lockFile: string): (UpstreamHolder & { configPath: string; stateDir: string }) | undefined {
  const lock = recordOf(unlessUnreadable(() => JSON.parse(readText(lockFile) ?? "")));
  const { pid, startTime = lock.starttime, configPath = "", stateDir = "" } = lock;
  if (typeof pid !== "number" || !Number.isInteger(pid) || pid <= 0 || !isRunning(pid, startTime))
    return undefined;
  return { pid, lockFile, configPath: String(configPath), stateDir: String(stateDir) };
}

function isSame(one: string, other: string): boolean {
  const real = (path: string): string => unlessUnreadable(() => realpathSync.native(path)) ?? path;
  return one.length > 1 && real(one) === real(other);
}

/** These are another program's files, in a folder that anyone can write to. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
