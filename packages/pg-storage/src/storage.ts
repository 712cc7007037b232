import { type Inventory, OpenClawError, type Peers, type SessionRef, type Storage } from "@openclaw/core";
import { unsetVariableIn } from "@openclaw/internal";
import { pgAttachments } from "./attachments.js";
import { Database } from "./database.js";
import { pgInventory } from "./inventory.js";
import { Ledger } from "./ledger.js";
import { Leases } from "./peers/leases.js";
import { Member } from "./peers/member.js";
import { PgPeers } from "./peers/peers.js";
import { pgRecords } from "./records.js";
import { retireAgent } from "./retire.js";
import { type Archive, archivesOf, replaceLines } from "./sessions/archives.js";
import { pgSessions } from "./sessions/store.js";

export interface PostgresOptions {
  /** `postgres://user:password@host:port/database`. It may lead through a pooler in transaction mode. */
  url: string;
  /** For the one connection that has to stay the same, because it listens. `url` by default. */
  listenUrl?: string | undefined;
  /** How long a silent process keeps its sessions. 10 by default. */
  leaseSeconds?: number | undefined;
  /** 10 by default. */
  poolSize?: number | undefined;
  /** Told when the database goes away or comes back, and when a duty is taken up or fails. */
  log?: ((level: "info" | "warn", message: string) => void) | undefined;
}

export interface PostgresStorage extends Storage {
  /** The database's address, without credentials. */
  readonly place: string;
  /** Give this to `createRuntime` beside the store and the ledger. */
  readonly peers: Peers;
  readonly inventory: Inventory;
  /** How many of an agent's sessions were written at or after a time. */
  countSessions(agentId: string, since?: number): Promise<number>;
  /** How many other processes hold, or may at any moment take, a session. */
  othersRunning(): Promise<number>;
  /** Gives a session other lines, and keeps the old ones as an archive, whose id it gives. */
  rewrite(session: SessionRef, lines: () => Promise<string[]>): Promise<string>;
  /** Deleted sessions and the originals of rewrites that were set aside before a time, newest first. */
  archives(agentId: string, before: number): Promise<Archive[]>;
  /** Takes all of an agent's data out of use, and keeps it under an id that no agent can have, which it gives. */
  retire(agentId: string): Promise<string>;
  close(): Promise<void>;
}

/** Connects, and brings the schema up to date, when it is first used. */
export function postgresStorage(options: PostgresOptions): PostgresStorage {
  const { url, listenUrl = url, leaseSeconds = 10, poolSize = 10, log = () => {} } = options;
  const unset = unsetVariableIn(url) ?? unsetVariableIn(listenUrl);
  if (unset)
    throw new OpenClawError(
      "storage_misconfigured",
      `The database's URL needs the variable ${unset}, which is not set.`,
    );
  const database = new Database({ url, listenUrl, poolSize });
  const member = new Member(database, leaseSeconds * 1000, log);
  const leases = new Leases(database, member);
  const peers = new PgPeers(database, member, leases, log);
  const ledger = new Ledger(database);
  member.onBeat(() => void ledger.catchUp().catch(() => {}));

  return {
    peers,
    ledger,
    place: database.place,
    sessions: pgSessions(database, leases),
    attachments: pgAttachments(database),
    records: pgRecords(database),
    inventory: pgInventory(database),
    archives: (agentId, before) => archivesOf(database, agentId, before),
    rewrite: (session, lines) => replaceLines(database, leases, session, lines),
    async countSessions(agentId, since = 0) {
      const [row] = await database.query<{ count: string }>(
        "select count(*) from openclaw.sessions where agent_id = $1 and archived_at is null and updated_at >= $2",
        [agentId, new Date(Math.max(since, 0))],
      );
      return Number(row?.count);
    },
    retire: (agentId) => retireAgent(database, agentId, member.now()),
    othersRunning: async () =>
      (await database.query("select from openclaw.live_gateways where id <> $1", [member.id])).length,
    async close() {
      await ledger.catchUp().catch(() => {});
      await member.leave();
      await database.close();
    },
  };
}
