import { messageOf } from "@openclaw/core";
import { decompress } from "fzstd";
import { fieldsOf, overrideOf, type SourceSession } from "../source.js";
import type { Reader, Row } from "./database.js";

export const AGENT_SCHEMA = 23;
export const AGENT_TABLES = ["session_nodes", "session_windows", "transcript_events", "auth_profile_store"];

/** Every transcript that has a row, whether or not a key or a window still leads to it. */
export function sessionsInDatabase(database: Reader, agentId: string): SourceSession[] {
  const pointers = new Map<string, { keys: string[]; modelOverride: string | undefined }>();
  for (const node of database.query(
    "SELECT session_key, current_session_id, entry_json FROM session_nodes",
  )) {
    const id = String(node.current_session_id);
    const keys = [...(pointers.get(id)?.keys ?? []), String(node.session_key)];
    pointers.set(id, { keys, modelOverride: overrideOf(fieldsOf(node.entry_json)) });
  }
  const transcripts = database.query(`
    SELECT session_id, rows, last, created_at
    FROM (SELECT session_id, count(*) AS rows, max(seq) AS last FROM transcript_events GROUP BY session_id)
    JOIN transcript_events USING (session_id) WHERE seq = last`);
  return Array.from(transcripts, ({ session_id, rows, last, created_at }) => {
    const sessionId = String(session_id);
    return {
      agentId,
      sessionId,
      path: database.path,
      ...(pointers.get(sessionId) ?? { keys: [], modelOverride: undefined }),
      updatedAt: Number(created_at),
      revision: `${rows}:${last}:${created_at}`,
      *rows() {
        const sql = "SELECT event_json, event_zstd FROM transcript_events WHERE session_id = ? ORDER BY seq";
        for (const row of database.query(sql, sessionId)) yield textOf(row);
      },
    };
  });
}

function textOf({ event_json, event_zstd }: Row): string | Error {
  if (typeof event_json === "string") return event_json;
  try {
    return new TextDecoder().decode(decompress(event_zstd as Uint8Array));
  } catch (error) {
    return new Error(`it cannot be decompressed (${messageOf(error)})`);
  }
}
