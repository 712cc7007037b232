import { OpenClawError, type Seq, type SessionRef, type SessionWriter } from "@openclaw/core";
import type { Database } from "../database.js";
import { type Lease, leaseLost } from "../peers/leases.js";

export function leaseName({ agentId, sessionId }: SessionRef): string {
  return `session/${agentId}/${sessionId}`;
}

export function sessionOfLease(name: string): SessionRef | undefined {
  const [kind, agentId = "", sessionId = ""] = name.split("/");
  return kind === "session" ? { agentId, sessionId } : undefined;
}

/** Where each line ends, counted as in a JSONL file, so that a position means the same after a copy. */
export function seqsOf(lines: readonly string[], start: number): Seq[] {
  if (lines.some((line) => line.includes("\0") || line.includes("\n"))) {
    throw new OpenClawError(
      "line_unstorable",
      "A transcript's line holds a NUL or a newline, so it is damaged. `openclaw sessions repair` mends it.",
    );
  }
  let end = start;
  return lines.map((line) => {
    end += Buffer.byteLength(line) + 1;
    return end;
  });
}

export async function openWriter(
  { query }: Database,
  { agentId, sessionId }: SessionRef,
  lease: Lease,
): Promise<SessionWriter> {
  let size = 0;
  try {
    const [row] = await query<{ bytes: string }>(
      "select bytes from openclaw.sessions where agent_id = $1 and session_id = $2 and archived_at is null",
      [agentId, sessionId],
    );
    size = Number(row?.bytes ?? 0);
  } catch (error) {
    await lease.release(true);
    throw error;
  }

  return {
    notices: [],
    lost: lease.lost,
    release: ({ unfinished = false } = {}) => lease.release(unfinished),
    async append(lines, { flush = true } = {}) {
      if (lines.length === 0) return [];
      const seqs = seqsOf(lines, size);
      try {
        const [row] = await query<{ append: boolean }>(
          "select openclaw.append($1, $2, $3, $4, $5, $6, $7, $8, $9)",
          [...lease.proof, agentId, sessionId, size, seqs, lines.join("\n"), flush],
        );
        if (!row?.append) throw leaseLost();
      } catch (error) {
        // The lines may be stored all the same. Only a writer that reads the session afresh can know.
        lease.lose(error);
        throw error;
      }
      size = seqs.at(-1) ?? size;
      return seqs;
    },
  };
}
