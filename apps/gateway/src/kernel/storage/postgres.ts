import { type PostgresStorage, postgresStorage } from "@openclaw/pg-storage";
import { SharedApprovals } from "../approvals/shared-approvals.js";
import type { StorageConfig } from "../config/storage-schema.js";
import type { Log } from "../log.js";

export function onPostgres(
  { url = "", ...settings }: StorageConfig,
  log: Log,
): Record<"database" | "storage", PostgresStorage> & { approvals: SharedApprovals } {
  const database = postgresStorage({ ...settings, url, log });
  const approvals = new SharedApprovals(database.records("questions"), database.peers);
  return { database, approvals, storage: database };
}
