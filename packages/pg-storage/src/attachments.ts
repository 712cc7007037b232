import type { AttachmentStore } from "@openclaw/core";
import type { Database } from "./database.js";

export function pgAttachments({ query }: Database): AttachmentStore {
  return {
    async put(agentId, id, bytes) {
      await query(
        `insert into openclaw.attachments values ($1, $2, $3, now())
         on conflict (agent_id, id) do update set stored_at = now()`,
        [agentId, id, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)],
      );
    },
    async get(agentId, id) {
      const [row] = await query<{ content: Buffer }>(
        "select content from openclaw.attachments where agent_id = $1 and id = $2",
        [agentId, id],
      );
      return row?.content;
    },
    async list(agentId) {
      const rows = await query<{ id: string; bytes: number; stored_at: Date }>(
        "select id, octet_length(content) as bytes, stored_at from openclaw.attachments where agent_id = $1",
        [agentId],
      );
      return rows.map(({ id, bytes, stored_at }) => ({ id, bytes, storedAt: stored_at.getTime() }));
    },
    async remove(agentId, id) {
      await query("delete from openclaw.attachments where agent_id = $1 and id = $2", [agentId, id]);
    },
  };
}
