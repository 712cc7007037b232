import type { SessionRef, SessionStore, StoredLine } from "@openclaw/core";
import type { Database } from "../database.js";
import { storedKey } from "../keys.js";
import { type Leases, leaseLost } from "../peers/leases.js";
import { leaseName, openWriter, sessionOfLease } from "./writer.js";

/** Most readers want one line. For those that go on, pages grow to these sizes in bytes. */
const WINDOWS = [0, 64 * 1024, 256 * 1024];
const LARGEST_WINDOW = 1024 * 1024;

export function pgSessions(database: Database, leases: Leases): SessionStore {
  const { query } = database;

  async function* lines(session: SessionRef, from: number, backwards: boolean): AsyncGenerator<StoredLine> {
    for (let position = from, pages = 0; position > 0 || !backwards; pages++) {
      const page = await query<{ seq: string; line: string; bytes: string }>(
        "select * from openclaw.page($1, $2, $3, $4, $5)",
        [session.agentId, session.sessionId, position, WINDOWS[pages] ?? LARGEST_WINDOW, backwards],
      );
      for (const { seq, line } of page) yield { seq: Number(seq), text: line };
      const last = page.at(-1);
      if (!last || (!backwards && last.seq === last.bytes)) return;
      position = Number(last.seq) - (backwards ? Buffer.byteLength(last.line) + 1 : 0);
    }
  }

  return {
    read: (session, after = 0) => lines(session, after, false),
    readBackwards: (session) => lines(session, Number.MAX_SAFE_INTEGER, true),
    acquire: async (session, signal) =>
      openWriter(database, session, await leases.acquire(leaseName(session), signal)),

    async lookup(agentId, key) {
      const [row] = await query<{ session_id: string }>(
        "select session_id from openclaw.session_keys where agent_id = $1 and hash = $2",
        [agentId, storedKey(key).hash],
      );
      return row?.session_id;
    },

    async bind({ agentId, sessionId }, key, expected) {
      const { hash, json } = storedKey(key);
      const [row] = await query<{ session_id: string }>(
        `insert into openclaw.session_keys as k values ($1, $2, $3, $4) on conflict (agent_id, hash)
         do update set session_id = case when k.session_id = $5 then $4 else k.session_id end returning session_id`,
        [agentId, hash, json, sessionId, expected],
      );
      return row?.session_id ?? sessionId;
    },

    async list(agentId, newest) {
      const rows = await query<{ session_id: string; key: string | null; updated_at: Date; bytes: string }>(
        // No index has updated_at, because every append would have to change it.
        `select distinct on (session_id) session_id, key, updated_at, bytes
         from (
           select * from openclaw.sessions where agent_id = $1 and archived_at is null order by updated_at desc limit $2
         ) as newest left join openclaw.session_keys using (agent_id, session_id)
         order by session_id, length(key)`,
        [agentId, newest],
      );
      return rows.map((row) => ({
        sessionId: row.session_id,
        key: row.key === null ? undefined : JSON.parse(row.key),
        updatedAt: row.updated_at.getTime(),
        bytes: Number(row.bytes),
      }));
    },

    async remove(session) {
      const lease = leases.held(leaseName(session));
      if (!lease) throw leaseLost();
      const [fence] = await query<{ holds: boolean }>(
        `with fence as (select openclaw.holds($1, $2, $3)),
           unbound as (
             delete from openclaw.session_keys where agent_id = $4 and session_id = $5 and (table fence)
           ),
           archived as (
             update openclaw.sessions set archived_at = now()
             where agent_id = $4 and session_id = $5 and archived_at is null and (table fence)
           )
         table fence`,
        [...lease.proof, session.agentId, session.sessionId],
      );
      if (!fence?.holds) throw leaseLost();
    },

    unfinished: async () => (await leases.abandoned()).flatMap((name) => sessionOfLease(name) ?? []),
  };
}
