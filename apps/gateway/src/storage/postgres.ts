import { OpenClawError } from "@openclaw/core";
import { type PostgresStorage, postgresStorage } from "@openclaw/pg-storage";
import type { StorageConfig } from "../config/storage-schema.js";
import type { Log } from "../host.js";
import { unsetVariableIn } from "../server/settings.js";
import type { Backing } from "./open.js";
import { SharedApprovals } from "./shared-approvals.js";

export function databaseOf({ url = "", ...settings }: StorageConfig, log?: Log): PostgresStorage {
  const unset = unsetVariableIn(url) ?? unsetVariableIn(settings.listenUrl);
  if (unset)
    throw new OpenClawError(
      "storage_misconfigured",
      `The database's URL needs the variable ${unset}, which is not set.`,
    );
  return postgresStorage({ ...settings, url, log });
}

export function onPostgres(config: StorageConfig, log: Log): Backing {
  const database = databaseOf(config, log);
  const approvals = new SharedApprovals(database.records("questions"), database.peers);
  return { database, approvals, storage: database };
}
