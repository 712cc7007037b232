import { setTimeout as sleep } from "node:timers/promises";
import { StorageAway } from "@openclaw/core";
import { untilAborted } from "@openclaw/internal";
import type { Database } from "../database.js";
import type { Beat, Member } from "./member.js";

const LONGEST_PAUSE_MS = 100;

export interface Lease {
  /** What every write under this lease is checked by. */
  readonly proof: readonly [name: string, holder: string, epoch: string];
  readonly lost: AbortSignal;
  lose(reason: unknown): void;
  /** Never rejects: a lease that cannot be given back now is given back after a later beat. */
  release(unfinished: boolean): Promise<void>;
}

export function leaseLost(): StorageAway {
  return new StorageAway("This gateway has lost its hold on the session. Try again.");
}

/** The leases of this process. They last as long as its `Member` goes on beating, so none is renewed alone. */
export class Leases {
  readonly #database: Database;
  readonly #member: Member;
  /** A name is in here from before it is claimed until after it is released, so this process never races itself. */
  readonly #busy = new Map<string, { lease: Lease; since: number } | undefined>();

  constructor(database: Database, member: Member) {
    this.#database = database;
    this.#member = member;
    member.onBeat((beat) => this.#reconcile(beat));
  }

  held(name: string): Lease | undefined {
    return this.#busy.get(name)?.lease;
  }

  /** Gives the lease, or else its holder's id. */
  async claim(name: string): Promise<Lease | string> {
    const { id } = this.#member;
    await this.#member.join();
    if (this.#busy.has(name)) return id;
    this.#busy.set(name, undefined);
    try {
      const [row] = await this.#database.query<{ o_holder: string; o_epoch: string }>(
        "select * from openclaw.claim($1, $2)",
        [name, id],
      );
      if (row?.o_holder !== id) return row?.o_holder ?? id;
      const lease = this.#leaseOf([name, id, row.o_epoch]);
      this.#busy.set(name, { lease, since: performance.now() });
      return lease;
    } finally {
      if (!this.held(name)) this.#busy.delete(name);
    }
  }

  async acquire(name: string, signal: AbortSignal): Promise<Lease> {
    for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      signal.throwIfAborted();
      const claimed = await this.claim(name);
      if (typeof claimed !== "string") return claimed;
      await untilAborted(sleep(pause * (0.5 + Math.random())), signal);
    }
  }

  /** The names whose holder died, or left work undone. */
  async abandoned(): Promise<string[]> {
    const rows = await this.#database.query<{ name: string }>(
      `select name from openclaw.leases l
       where not exists (select from openclaw.live_gateways g where g.id = l.holder) order by random()`,
    );
    return rows.map(({ name }) => name);
  }

  #leaseOf(proof: Lease["proof"]): Lease {
    const losing = new AbortController();
    let releasing: Promise<void> | undefined;
    return {
      proof,
      lost: losing.signal,
      lose: (reason) => void (releasing || losing.abort(reason)),
      release: (unfinished) => {
        releasing ??= this.#giveBack(proof, unfinished).then(() => void this.#busy.delete(proof[0]));
        return releasing;
      },
    };
  }

  async #giveBack(proof: Lease["proof"], unfinished: boolean): Promise<void> {
    await this.#database
      .query("select openclaw.release($1, $2, $3, $4)", [...proof, unfinished])
      .catch(() => {});
  }

  /** Squares what this process believes it holds with what the database says. */
  #reconcile({ startedAt, leases }: Beat): void {
    for (const [name, held] of this.#busy) {
      if (held && held.since < startedAt && leases[name] !== held.lease.proof[2])
        held.lease.lose(leaseLost());
    }
    // A claim or a release that failed half way. The epoch keeps this from touching a later claim.
    for (const [name, epoch] of Object.entries(leases)) {
      if (!this.#busy.has(name)) void this.#giveBack([name, this.#member.id, epoch], true);
    }
  }
}
