import { closeSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createFile, ifPresent, listNames } from "./files.js";
import { isAlive, ownIdentity } from "./process-identity.js";

const LONGEST_PAUSE_MS = 100;
const LEFT_BEHIND = "unfinished";

export interface Lock {
  /** With `leaveMark`, the name stays among `abandonedLocks` until it is next locked. */
  release(leaveMark?: boolean): void;
}

/**
 * Takes a lock by leaving an empty claim, `<name>.<process>.<nonce>`, and then seeing no living rival's.
 * Two that claim at once both step back. No claim is ever taken over, so clearing a dead one cannot race
 * with its successor, as it would with a single lock file.
 */
export async function acquireLock(directory: string, name: string, signal?: AbortSignal): Promise<Lock> {
  const claim = `${name}.${ownIdentity()}.${Math.random().toString(36).slice(2)}`;
  const path = join(directory, claim);
  const withdraw = (other = path): void => ifPresent(other, () => unlinkSync(other));
  for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    signal?.throwIfAborted();
    closeSync(createFile(path, "wx"));
    const rivals = listNames(directory).filter((other) => other !== claim && other.startsWith(`${name}.`));
    if (!(await anyAlive(rivals))) {
      for (const dead of rivals) withdraw(join(directory, dead));
      return {
        release: (leaveMark) =>
          leaveMark ? renameSync(path, join(directory, `${name}.${LEFT_BEHIND}`)) : withdraw(),
      };
    }
    withdraw();
    await sleep(pause * (0.5 + Math.random()));
  }
}

export async function withLock<T>(directory: string, name: string, job: () => Promise<T>): Promise<T> {
  const lock = await acquireLock(directory, name);
  try {
    return await job();
  } finally {
    lock.release();
  }
}

/** The names whose holder died, or left a mark, and that nobody holds now. */
export async function abandonedLocks(directory: string): Promise<string[]> {
  const claims = new Map<string, string[]>();
  for (const claim of listNames(directory)) {
    const [name = ""] = claim.split(".");
    claims.set(name, [...(claims.get(name) ?? []), claim]);
  }
  const abandoned: string[] = [];
  for (const [name, ofName] of claims) if (name && !(await anyAlive(ofName))) abandoned.push(name);
  return abandoned;
}

async function anyAlive(claims: readonly string[]): Promise<boolean> {
  for (const claim of claims) if (await isAlive(claim.split(".")[1] ?? "")) return true;
  return false;
}
