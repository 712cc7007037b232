import type { Inventory } from "@openclaw/core";
import type { Database } from "./database.js";
import { IN_USE } from "./retire.js";

const RECORDS_PER_PAGE = 16;

interface RecordRow {
  name: string;
  agent_id: string;
  hash: Buffer;
  key: string;
  value: string;
}

export function pgInventory({ query }: Database): Inventory {
  return {
    async agents() {
      const rows = await query<{ agent_id: string }>(
        `select agent_id from (
           select agent_id from openclaw.sessions where archived_at is null
           union select agent_id from openclaw.session_keys
           union select agent_id from openclaw.usage_days
         ) as agents where ${IN_USE} order by 1`,
      );
      return rows.map((row) => row.agent_id);
    },

    async keys(agentId) {
      const rows = await query<{ key: string; session_id: string }>(
        "select key, session_id from openclaw.session_keys where agent_id = $1",
        [agentId],
      );
      return rows.map((row) => ({ key: JSON.parse(row.key), sessionId: row.session_id }));
    },

    async *records() {
      for (let after: unknown[] = ["", "", Buffer.alloc(0)]; ; ) {
        const page = await query<RecordRow>(
          `select name, agent_id, hash, key, value from openclaw.records where (name, agent_id, hash) > ($1, $2, $3)
           and ${IN_USE} order by name, agent_id, hash limit ${RECORDS_PER_PAGE}`,
          after,
        );
        for (const { name, agent_id: agentId, hash, key, value } of page) {
          yield { name, agentId: agentId || undefined, key: JSON.parse(key), value: JSON.parse(value) };
          after = [name, agentId, hash];
        }
        if (page.length < RECORDS_PER_PAGE) return;
      }
    },

    async setUpdatedAt({ agentId, sessionId }, time) {
      await query(
        "update openclaw.sessions set updated_at = $3 where agent_id = $1 and session_id = $2 and archived_at is null",
        [agentId, sessionId, new Date(time)],
      );
    },
  };
}
