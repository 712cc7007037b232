import type { SessionRef } from "@openclaw/core";
import type { Database } from "../database.js";
import { type Leases, leaseLost } from "../peers/leases.js";
import { leaseName, seqsOf } from "./writer.js";

export interface Archive {
  /** Its `id` in `openclaw.sessions`. */
  id: string;
  sessionId: string;
  bytes: number;
  archivedAt: number;
  lines(): Promise<string[]>;
  purge(): Promise<void>;
}

export async function archivesOf({ query }: Database, agentId: string, before: number): Promise<Archive[]> {
  const rows = await query<{ id: string; session_id: string; bytes: string; archived_at: Date }>(
    "select id, session_id, bytes, archived_at from openclaw.sessions where agent_id = $1 and archived_at < $2 order by 4 desc",
    [agentId, new Date(before)],
  );
  return rows.map(({ id, session_id: sessionId, bytes, archived_at: archivedAt }) => ({
    id,
    sessionId,
    bytes: Number(bytes),
    archivedAt: archivedAt.getTime(),
    async lines() {
      const lines = await query<{ line: string }>(
        "select line from openclaw.entries where session = $1 order by seq",
        [id],
      );
      return lines.map(({ line }) => line);
    },
    async purge() {
      await query(
        "with lines as (delete from openclaw.entries where session = $1) delete from openclaw.sessions where id = $1",
        [id],
      );
    },
  }));
}

/** `make` runs while the session is held. The swap is one statement, so readers see the old lines or the new. */
export async function replaceLines(
  { query }: Database,
  leases: Leases,
  session: SessionRef,
  make: () => Promise<string[]>,
): Promise<string> {
  const lease = await leases.acquire(leaseName(session), new AbortController().signal);
  try {
    const lines = await make();
    const seqs = seqsOf(lines, 0);
    const [archived] = await query<{ id: string }>(
      `with old as (
           update openclaw.sessions set archived_at = now()
           where agent_id = $4 and session_id = $5 and archived_at is null and (select openclaw.holds($1, $2, $3))
           returning id
         ),
         new as (
           insert into openclaw.sessions (agent_id, session_id, bytes, updated_at)
           select $4, $5, $6, now() from old returning id
         ),
         lines as (
           insert into openclaw.entries select id, seq, $3, line from new, unnest($7::bigint[], $8::text[]) as l (seq, line)
         )
       table old`,
      [...lease.proof, session.agentId, session.sessionId, seqs.at(-1) ?? 0, seqs, lines],
    );
    if (!archived) throw leaseLost();
    return archived.id;
  } finally {
    // Whether it has work left is for the next holder to see.
    await lease.release(true);
  }
}
