import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { messageOf, OpenClawError } from "@openclaw/core";
import type { Database } from "node-sqlite3-wasm";
import type { Skipped } from "../source.js";

export type Row = Record<string, unknown>;

export interface Reader {
  path: string;
  /** None for a table that this database does not have. */
  all(table: string): Row[];
  /** One row at a time, however many there are. */
  query(sql: string, ...values: string[]): Iterable<Row>;
  /** Names the tables with rows that are not among `carried`, and a WAL that could not be read to its end. */
  leftOver(carried: readonly string[]): Skipped[];
}

const RELEASE = "OpenClaw 2026.9.6";
const WAL_HEADER = 32;
const WAL_FRAME_HEADER = 24;

/** Reads a database of one schema version, with whatever is pending in its WAL. Nothing beside it is written. */
export async function readDatabase<T>(
  path: string,
  version: number,
  use: (reader: Reader) => T | Promise<T>,
): Promise<T> {
  const { default: sqlite } = await import("node-sqlite3-wasm");
  const scratch = mkdtempSync(join(tmpdir(), "openclaw-migrate-"));
  let database: Database | undefined;
  try {
    database = open(sqlite.Database, path, join(scratch, "source.sqlite"));
    // This build has no shared memory, and SQLite reads a WAL without it only in this mode.
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    check(database, path, version);
    return await use(readerOf(database, path));
  } catch (error) {
    throw error instanceof sqlite.SQLite3Error ? damaged(messageOf(error)) : error;
  } finally {
    database?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** SQLite makes its lock and looks for its WAL beside the name that it is given, so it gets a name elsewhere. */
function open(Opened: typeof Database, path: string, alias: string): Database {
  const needsRollback = (statSync(`${path}-journal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
  const needsCopy = needsRollback || process.platform === "win32";
  const copy = (suffix: string): void => {
    copyFileSync(path + suffix, alias + suffix);
    // A copy keeps the mode of a read-only source, and SQLite opens its WAL for writing even to read.
    chmodSync(alias + suffix, 0o600);
  };
  // SQLite would say only that it cannot open the file, which passes for damage.
  accessSync(path, constants.R_OK);
  if (needsCopy) copy("");
  else symlinkSync(resolve(path), alias);
  for (const suffix of ["-wal", "-journal"]) {
    if (existsSync(path + suffix)) copy(suffix);
  }
  return new Opened(alias, { readOnly: !needsCopy, fileMustExist: true });
}

function check(database: Database, path: string, known: number): void {
  const pragma = (name: string): number => Number(database.get(`PRAGMA ${name}`)?.[name]);
  const version = pragma("user_version");
  const { size } = statSync(path);
  // SQLite reads a partial last page as if it ended in zeros, which would cut a long message short in silence.
  if (size === 0 || size % pragma("page_size") !== 0) throw damaged(`it ends after ${size} bytes`);
  if (version === known) return;
  const advice =
    version > known
      ? "It needs a newer release of this program."
      : `Start ${RELEASE} on it once, which upgrades it.`;
  throw new OpenClawError(
    "source_unreadable",
    `It has schema version ${version}, and only version ${known} (${RELEASE}) is known. ${advice}`,
  );
}

/** SQLite drops the unfinished end of a WAL without a word. */
function cutWal(database: Database, path: string): Skipped[] {
  const size = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  const frame = Number(database.get("PRAGMA page_size")?.page_size) + WAL_FRAME_HEADER;
  if (size === 0 || (size - WAL_HEADER) % frame === 0) return [];
  const reason =
    "It is cut short, so the newest changes may be missing. If this is a copy, copy it again and migrate again.";
  return [{ path: `${path}-wal`, reason }];
}

function damaged(cause: string): OpenClawError {
  return new OpenClawError(
    "source_unreadable",
    `The database is truncated or damaged (${cause}). Put a whole copy in its place, with its -wal file, and migrate again.`,
  );
}

function readerOf(database: Database, path: string): Reader {
  const tables = database
    .all("SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name")
    .map(({ name }) => String(name));
  const quoted = (table: string): string => `"${table.replaceAll('"', '""')}"`;
  return {
    path,
    all: (table) => (tables.includes(table) ? database.all(`SELECT * FROM ${quoted(table)}`) : []),
    *query(sql, ...values) {
      const statement = database.prepare(sql);
      try {
        yield* statement.iterate(values);
      } finally {
        try {
          statement.finalize();
        } catch {
          // It repeats the error of a failed step, which is on its way to the caller already.
        }
      }
    },
    leftOver(carried) {
      const names = tables.filter(
        (table) => !carried.includes(table) && database.get(`SELECT 1 FROM ${quoted(table)} LIMIT 1`),
      );
      const reason = `These tables have no counterpart here: ${names.join(", ")}.`;
      return [...cutWal(database, path), ...(names.length > 0 ? [{ path, reason }] : [])];
    },
  };
}
