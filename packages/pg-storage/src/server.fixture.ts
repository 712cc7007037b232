import { lacksPostgres, startPostgres } from "@openclaw/test-postgres";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { postgresStorage } from "./index.js";

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });

/** One server for a file's tests. `empty()` clears its database, and `open()` is one more gateway's storage. */
export function usePostgres(what: string) {
  const skipped = lacksPostgres(what);
  const db = {
    skipped,
    server: undefined,
    url: "",
    sql: (statement) => db.server.sql(db.url, statement),
    empty: () => db.sql("drop schema if exists openclaw cascade"),
    open(options = {}) {
      const storage = postgresStorage({ url: db.url, leaseSeconds: 4, ...options });
      onTestFinished(() => storage.close());
      return storage;
    },
  };
  if (skipped) return db;
  beforeAll(async () => {
    db.server = await startPostgres({ fsync: "off" });
    db.url = await db.server.database();
  });
  afterAll(() => db.server?.remove());
  return db;
}
