import type { Storage } from "@openclaw/core";
import { configText, fileStorage, type StatePaths } from "@openclaw/fs-storage";
import type { PostgresStorage } from "@openclaw/pg-storage";
import { Approvals } from "../approvals/approvals.js";
import type { ConfigStore } from "../config/config-store.js";
import type { Log } from "../log.js";

/** Where a host keeps its state. It is chosen once, when the host is made. */
export interface OpenStorage {
  storage: Storage;
  approvals: Approvals;
  /** The same as `storage`, when that is PostgreSQL. */
  database?: PostgresStorage | undefined;
  /** Why `storage` refuses everything. */
  failure?: unknown;
}

/** Connects to nothing. It never rejects, so that the commands which mend a config still work. */
export async function openStorage(config: ConfigStore, paths: StatePaths, log: Log): Promise<OpenStorage> {
  const onFiles = (): OpenStorage => ({ storage: fileStorage(paths.stateDir), approvals: new Approvals() });
  let wantsDatabase = false;
  try {
    const { storage } = (await config.current()).config;
    wantsDatabase = storage?.kind === "postgres";
    return storage && wantsDatabase ? (await import("./postgres.js")).onPostgres(storage, log) : onFiles();
  } catch (failure) {
    // Files must not stand in for a database that a broken config may be naming.
    if (!wantsDatabase && !mentionsStorage(paths)) return onFiles();
    return { failure, storage: refusing(failure), approvals: new Approvals() };
  }
}

function mentionsStorage({ configFile }: StatePaths): boolean {
  try {
    return /\bstorage["']?\s*:/.test(configText(configFile) ?? "");
  } catch {
    return false;
  }
}

function refusing(failure: unknown): Storage {
  const no = (): Promise<never> => Promise.reject(failure);
  const none = (): AsyncIterable<never> => ({ [Symbol.asyncIterator]: () => ({ next: no }) });
  const lines = { read: none, readBackwards: none };
  return {
    sessions: { ...lines, lookup: no, bind: no, acquire: no, list: no, remove: no, unfinished: no },
    ledger: { record: no, totals: no, rows: none },
    attachments: { put: no, get: no, list: no, remove: no },
    records: () => ({ get: no, update: no, list: no }),
  };
}
