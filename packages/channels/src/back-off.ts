import { setTimeout as sleep } from "node:timers/promises";
import { TryLater } from "./channel.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

export function waitAfter(error: unknown, failures: number): number {
  const asked = error instanceof TryLater ? error.afterMs : undefined;
  return asked ?? Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
}

/** Ends early, and without an error, when the signal fires. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
