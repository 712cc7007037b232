import type { Database } from "./database.js";

const TABLES = ["sessions", "session_keys", "records", "usage", "usage_days", "attachments"];

/** No agent's id has a dot. */
export const IN_USE = "strpos(agent_id, '.') = 0";

/** Its leases go too, so a turn that is running writes nothing more, and none is resumed. */
export async function retireAgent({ query }: Database, agentId: string, now: number): Promise<string> {
  const keptAs = `${agentId}.deleted.${now}`;
  const moves = TABLES.map(
    (table) => `${table} as (update openclaw.${table} set agent_id = $2 where agent_id = $1)`,
  );
  await query(
    `with ${moves.join(", ")} delete from openclaw.leases where starts_with(name, 'session/' || $1 || '/')`,
    [agentId, keptAs],
  );
  return keptAs;
}
