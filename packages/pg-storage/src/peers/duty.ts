import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StorageAway } from "@openclaw/core";
import type { Database } from "../database.js";
import type { Lease, Leases } from "./leases.js";
import type { Log, Member } from "./member.js";

/** A duty that fails to start is likely to fail again, here or elsewhere. */
const BEATS_AFTER_FAILURE = 30;

export interface Duty {
  name: string;
  start(isMine: () => boolean): Promise<() => Promise<void>>;
}

/** Does a duty whenever its lease can be had, until the signal fires. */
export async function doDuty(
  duty: Duty,
  { database, member, leases, log }: { database: Database; member: Member; leases: Leases; log: Log },
  signal: AbortSignal,
): Promise<void> {
  const rest = (beats = 1): Promise<void> =>
    sleep(beats * member.beatMs, undefined, { signal }).catch(() => {});

  async function serve(lease: Lease): Promise<void> {
    // Work that an outage broke off is picked up by starting afresh, as it is after a restart.
    const { outages } = database;
    // It stops a little before the lease could run out, so that it has ended when a successor begins.
    const isMine = (): boolean =>
      !lease.lost.aborted && performance.now() - member.renewedAt < member.leaseMs - member.beatMs;
    const stop = await duty.start(isMine);
    log("info", `This gateway now runs the ${duty.name}.`);
    while (!signal.aborted && database.outages === outages && isMine()) await rest(0.25);
    await stop();
  }

  while (!signal.aborted) {
    let beats = 1;
    try {
      const lease = await leases.claim(`duty/${duty.name}`);
      if (typeof lease !== "string") await serve(lease).finally(() => lease.release(false));
    } catch (error) {
      if (!StorageAway.is(error)) {
        log("warn", `Could not run the ${duty.name}: ${messageOf(error)}`);
        beats = BEATS_AFTER_FAILURE;
      }
    }
    await rest(beats);
  }
}
