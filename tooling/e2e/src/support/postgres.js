import { lacksPostgres, startPostgres } from "@openclaw/test-postgres";
import { afterAll, beforeAll } from "vitest";

/** One server for a file's tests. `storage()` gives the config for an empty database on it. */
export function usePostgres(what) {
  const db = {
    skipped: lacksPostgres(what),
    server: undefined,
    storage: async () => ({ kind: "postgres", url: await db.server.database(), leaseSeconds: 3 }),
  };
  if (db.skipped) return db;
  beforeAll(async () => {
    db.server = await startPostgres({ fsync: "off" });
  });
  afterAll(() => db.server?.remove());
  return db;
}
