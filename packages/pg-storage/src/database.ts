import { messageOf, OpenClawError, StorageAway } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import pg from "pg";
import { migrate } from "./schema/migrate.js";

/** These also end the wait for a server that has stopped answering without closing its connections. */
const TIMEOUTS = { connectionTimeoutMillis: 10_000, query_timeout: 30_000 };
/** SQLSTATEs that waiting can cure: connections, conflicts, resources, shutdowns, I/O, and a standby not yet promoted. */
const PASSING = /^(08|40|53|55|57|58|25006)/;
/** SQLSTATEs for a wrong user, password, database or grant. */
const MISCONFIGURED = /^(28|3D|42501)/;

export type Query = <Row extends object>(text: string, values?: unknown[]) => Promise<Row[]>;

/**
 * Every statement is a transaction of its own. So a frozen process can hold no lock that others wait for, and
 * a pooler may send each statement down a different connection.
 */
export class Database {
  readonly place: string;
  /** How often it has been found away. */
  outages = 0;
  /** True from when the pool fails until it next answers. */
  isAway = false;
  readonly #listenUrl: string;
  readonly #pool: pg.Pool;
  #migrated: Promise<void> | undefined;

  constructor({ url, listenUrl, poolSize }: { url: string; listenUrl: string; poolSize: number }) {
    placeOf(listenUrl);
    this.place = placeOf(url);
    this.#listenUrl = listenUrl;
    this.#pool = new pg.Pool({ ...settings(url), max: poolSize, idleTimeoutMillis: 60_000 });
    // An idle connection that breaks leaves the pool by itself. Without a listener it would end the process.
    this.#pool.on("error", () => {});
  }

  readonly query: Query = async (text, values) => {
    await this.ready();
    return this.#send(text, values);
  };

  ready(): Promise<void> {
    this.#migrated ??= migrate(this.#send, this.place).catch((error: unknown) => {
      this.#migrated = undefined;
      throw error;
    });
    return this.#migrated;
  }

  /** A connection outside the pool, not yet opened. */
  ownClient(timeoutMs: number): pg.Client {
    const timeouts = { connectionTimeoutMillis: timeoutMs, query_timeout: timeoutMs };
    return new pg.Client({ ...settings(this.#listenUrl), ...timeouts });
  }

  explain(error: unknown): OpenClawError {
    if (OpenClawError.is(error)) return error;
    const cause = messageOf(error) || String(codeOf(error));
    const state = error instanceof pg.DatabaseError ? error.code : undefined;
    // The driver itself notices a missing password, or a server without TLS.
    if (MISCONFIGURED.test(state ?? "") || /^SASL|SSL|certificate/.test(cause)) {
      const message = `PostgreSQL at ${this.place} cannot be used: ${cause}. Check storage.url and the user's rights.`;
      return new OpenClawError("storage_misconfigured", message, { cause: error });
    }
    if (state !== undefined && !PASSING.test(state))
      return new OpenClawError("storage_rejected", `PostgreSQL at ${this.place}: ${cause}.`, {
        cause: error,
      });
    this.outages++;
    const message = `PostgreSQL at ${this.place} is not available: ${cause}. Try again when it is back.`;
    return new StorageAway(message, { cause: error });
  }

  close(): Promise<void> {
    return this.#pool.ending ? Promise.resolve() : this.#pool.end();
  }

  readonly #send: Query = async (text, values) => {
    try {
      const { rows } = await this.#pool.query(text, values);
      this.isAway = false;
      return rows;
    } catch (error) {
      const failure = this.explain(error);
      this.isAway ||= StorageAway.is(failure);
      throw failure;
    }
  };
}

function settings(url: string): pg.ClientConfig {
  return { connectionString: url, fallback_application_name: "openclaw", keepAlive: true, ...TIMEOUTS };
}

function placeOf(url: string): string {
  try {
    if (!/^postgres(ql)?:\/\//.test(url)) throw new Error("wrong scheme");
    const { host, port, database } = new pg.Client({ connectionString: url });
    return `${host}:${port}/${database}`;
  } catch {
    throw new OpenClawError(
      "storage_misconfigured",
      "The database's URL has to look like postgres://user:password@host:5432/name, with special characters percent-encoded.",
    );
  }
}
