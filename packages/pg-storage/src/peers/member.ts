import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { messageOf, StorageAway } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import type pg from "pg";
import type { Database } from "../database.js";
import { type Batch, batchDecoder, encodeBatch } from "./batches.js";

const CHANNEL = "openclaw";
const LONGEST_BEAT_MS = 1000;
const SHORTEST_TIMEOUT_MS = 3000;
/** Messages are gathered for this long, because PostgreSQL commits one notifying transaction at a time. */
const GATHER_MS = 5;
const GOODBYE = "goodbye";

const BEAT = `
  with renewed as (
    insert into openclaw.gateways values ($1, clock_timestamp(), $2 * interval '1 ms')
    on conflict (id) do update set renewed_at = excluded.renewed_at
  ), buried as (
    delete from openclaw.gateways where id in (
      select id from openclaw.gateways
      where id <> $1 and greatest(renewed_at, pg_postmaster_start_time()) + lease < clock_timestamp()
      for update skip locked
    )
  )
  select extract(epoch from clock_timestamp())::float8 * 1000 as now,
    array(select id::text from openclaw.live_gateways where id <> $1) as others,
    (select coalesce(json_object_agg(name, epoch::text), '{}') from openclaw.leases where holder = $1) as leases`;

export interface Beat {
  /** By `performance.now()`. */
  startedAt: number;
  /** By name, the epochs of the leases that were this process's then. */
  leases: Record<string, string>;
}

export type Log = (level: "info" | "warn", message: string) => void;

/** This process among the others: one connection of its own, on which it beats, notifies and listens. */
export class Member {
  readonly id: string = randomUUID();
  readonly leaseMs: number;
  readonly beatMs: number;
  readonly events = new EventEmitter<{
    beat: [Beat];
    gap: [];
    message: [topic: string, body: unknown, from: string];
  }>().setMaxListeners(0);
  /** When the last good beat began, by `performance.now()`. */
  renewedAt = -Infinity;
  readonly #database: Database;
  readonly #log: Log;
  /** By id: the number of the last batch heard, and when the process was last known to live. */
  readonly #others = new Map<string, { number: number; seenAt: number }>();
  #client: pg.Client | undefined;
  /** Why there is no connection. */
  #failure: Error | undefined;
  #clockOffset = 0;
  readonly #inOrder = serial();
  #joining: Promise<void> | undefined;
  #unsent: string[] = [];
  #batches = 0;
  #beatTimer: NodeJS.Timeout | undefined;
  #hasLeft = false;

  constructor(database: Database, leaseMs: number, log: Log) {
    this.#database = database;
    this.#log = log;
    this.leaseMs = leaseMs;
    this.beatMs = Math.min(leaseMs / 4, LONGEST_BEAT_MS);
  }

  get connected(): boolean {
    return this.#client !== undefined;
  }

  now(): number {
    return Math.round(Date.now() + this.#clockOffset);
  }

  others(): string[] {
    return [...this.#others.keys()];
  }

  onBeat(listener: (beat: Beat) => void): void {
    this.events.on("beat", listener);
  }

  /** Rejects while there is no connection. A process that cannot beat must take no lease. */
  async join(): Promise<void> {
    this.#joining ??= this.#beatFromNowOn();
    await this.#joining;
    if (!this.#client) throw this.#failure ?? new StorageAway("The storage has been closed.");
  }

  publish(topic: string, body: unknown): void {
    if (!this.#client || this.#others.size === 0) {
      // Nobody hears it. Anyone who should have will see a hole in the numbers.
      this.#batches++;
    } else if (this.#unsent.push(JSON.stringify([topic, body])) === 1) {
      setTimeout(() => void this.#inLine(() => this.#send()), GATHER_MS);
    }
  }

  /** Whatever leases are left become free at once. */
  async leave(): Promise<void> {
    this.#hasLeft = true;
    clearTimeout(this.#beatTimer);
    await this.#inLine(async () => {
      this.#unsent.push(JSON.stringify([GOODBYE, null]));
      await this.#send();
      await this.#client?.query("delete from openclaw.gateways where id = $1", [this.id]);
      const client = this.#client;
      this.#client = undefined;
      await client?.end();
    });
  }

  async #beatFromNowOn(): Promise<void> {
    if (this.#hasLeft) return;
    await this.#inLine(() => this.#beat());
    if (!this.#hasLeft) this.#beatTimer = setTimeout(() => void this.#beatFromNowOn(), this.beatMs);
  }

  async #beat(): Promise<void> {
    // The pool may be cut off alone, behind a pooler. Beating on would keep sessions that we cannot write.
    if (this.#database.isAway) await this.#database.query("select");
    const isNew = !this.#client;
    const client = this.#client ?? (await this.#connect());
    const startedAt = performance.now();
    const { rows } = await client.query(BEAT, [this.id, this.leaseMs]).catch((error: unknown) => {
      void client.end();
      throw error;
    });
    const { now, others, leases } = rows[0] as { now: number; others: string[]; leases: Beat["leases"] };
    // A slow answer says little about what time it is.
    if (isNew || performance.now() - startedAt < 100) this.#clockOffset = now - Date.now();
    this.renewedAt = startedAt;
    this.#client = client;
    if (this.#failure) this.#log("info", `PostgreSQL at ${this.#database.place} is back.`);
    this.#failure = undefined;

    for (const id of others) this.#others.set(id, { number: 0, ...this.#others.get(id), seenAt: startedAt });
    const dead = [...this.#others].filter(([, { seenAt }]) => seenAt < startedAt);
    for (const [id] of dead) this.#others.delete(id);
    this.events.emit("beat", { startedAt, leases });
    if (isNew || dead.length > 0) this.events.emit("gap");
    // Even an empty batch tells newcomers of us, and everyone of a batch that was lost.
    await this.#send({ evenIfEmpty: true });
  }

  async #connect(): Promise<pg.Client> {
    await this.#database.ready();
    const client = this.#database.ownClient(Math.max(this.leaseMs / 2, SHORTEST_TIMEOUT_MS));
    const decode = batchDecoder();
    client.on("error", (error) => client === this.#client && this.#disconnect(error));
    client.on("notification", ({ payload = "" }) => {
      const batch = payload.startsWith(this.id) ? undefined : decode(payload);
      if (batch) this.#hear(batch);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      return client;
    } catch (error) {
      void client.end();
      throw error;
    }
  }

  #disconnect(error: unknown): void {
    const failure = this.#database.explain(error);
    if (!this.#failure && this.renewedAt > 0 && !this.#hasLeft) this.#log("warn", messageOf(failure));
    this.#failure = failure;
    void this.#client?.end();
    this.#client = undefined;
  }

  async #send({ evenIfEmpty = false } = {}): Promise<void> {
    if (this.#unsent.length === 0 && !evenIfEmpty) return;
    const payloads = encodeBatch(this.id, ++this.#batches, this.#unsent.splice(0));
    await this.#client?.query(`select count(pg_notify('${CHANNEL}', part)) from unnest($1::text[]) as part`, [
      payloads,
    ]);
  }

  #hear({ from, number, messages }: Batch): void {
    const hasMissed = number !== (this.#others.get(from)?.number ?? 0) + 1;
    this.#others.set(from, { number, seenAt: performance.now() });
    if (hasMissed) this.events.emit("gap");
    for (const [topic, body] of messages) {
      if (topic === GOODBYE) this.#others.delete(from);
      else this.events.emit("message", topic, body, from);
    }
  }

  /** The connection takes one statement at a time, and any failure on it calls for a new one. */
  #inLine(job: () => Promise<void>): Promise<unknown> {
    return this.#inOrder(async () => {
      try {
        await job();
      } catch (error) {
        await this.#disconnect(error);
      }
    });
  }
}
