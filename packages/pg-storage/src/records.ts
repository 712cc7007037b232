import type { Records, Storage } from "@openclaw/core";
import { serialByKey } from "@openclaw/internal";
import type { Database } from "./database.js";
import { storedKey } from "./keys.js";

const THIS_ONE = "name = $1 and agent_id = $2 and hash = $3";

/** Updates are optimistic, so that no lock is held while `change` runs. */
export function pgRecords({ query }: Database): Storage["records"] {
  // Updates from this process take turns, and so only ever lose to another process's.
  const inOrder = serialByKey();

  return (name, agentId = ""): Records => ({
    async get(key) {
      const [row] = await query<{ value: string }>(`select value from openclaw.records where ${THIS_ONE}`, [
        name,
        agentId,
        storedKey(key).hash,
      ]);
      return row && JSON.parse(row.value);
    },

    update: (key, change) =>
      inOrder(JSON.stringify([name, agentId, key]), async () => {
        const { hash, json } = storedKey(key);
        const id = [name, agentId, hash];
        for (;;) {
          const [row] = await query<{ value: string; version: string }>(
            `select value, version from openclaw.records where ${THIS_ONE}`,
            id,
          );
          const value: string | undefined = JSON.stringify(change(row && JSON.parse(row.value)));
          if (value === row?.value) return;
          const [statement, values] = !row
            ? [
                "insert into openclaw.records values ($1, $2, $3, $4, $5) on conflict do nothing",
                [json, value],
              ]
            : value === undefined
              ? [`delete from openclaw.records where ${THIS_ONE} and version = $4`, [row.version]]
              : [
                  `update openclaw.records set value = $5, version = default where ${THIS_ONE} and version = $4`,
                  [row.version, value],
                ];
          if ((await query(`${statement} returning 1`, [...id, ...values])).length > 0) return;
        }
      }),

    async list() {
      const rows = await query<{ key: string; value: string }>(
        "select key, value from openclaw.records where name = $1 and agent_id = $2",
        [name, agentId],
      );
      return rows.map(({ key, value }) => ({ key: JSON.parse(key), value: JSON.parse(value) }));
    },
  });
}
