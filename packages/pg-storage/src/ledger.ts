import { randomBytes } from "node:crypto";
import {
  NO_TOTALS,
  StorageAway,
  type Totals,
  totalsOf,
  type UsageLedger,
  type UsageRow,
} from "@openclaw/core";
import type { Database } from "./database.js";

const ROWS_PER_PAGE = 1000;

/** A row for each request, and a running sum for each day, so that checking a cap reads at most 31 rows. */
export class Ledger implements UsageLedger {
  readonly #database: Database;
  readonly #process = randomBytes(6).toString("base64url");
  /** By id, what was spent while the database was away. The money is gone, so it has to count later. */
  readonly #owed = new Map<string, UsageRow>();
  #count = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  async record(row: UsageRow): Promise<void> {
    const id =
      [Date.now(), ++this.#count].map((n) => n.toString(36).padStart(9, "0")).join("") + this.#process;
    await this.#write(id, row).catch((error: unknown) => {
      if (!StorageAway.is(error)) throw error;
      this.#owed.set(id, row);
    });
  }

  async catchUp(): Promise<void> {
    for (const [id, row] of this.#owed) {
      await this.#write(id, row);
      this.#owed.delete(id);
    }
  }

  async totals(agentId: string, period: string): Promise<Totals> {
    await this.catchUp();
    const [sums] = await this.#database.query<Totals>(
      `select sum(input) as input, sum(output) as output, sum(cache_read) as "cacheRead",
         sum(cache_write) as "cacheWrite", sum(cost) as cost, sum(requests) as requests, sum(unpriced) as unpriced
       from openclaw.usage_days where agent_id = $1 and day between $2 and $2 || '~' having count(*) > 0`,
      [agentId, period],
    );
    return sums ?? NO_TOTALS;
  }

  async *rows(agentId: string, fromDay: string): AsyncGenerator<UsageRow> {
    for (let after = { day: fromDay, id: "" }; ; ) {
      const page = await this.#database.query<{ day: string; id: string; request: string }>(
        `select day, id, request from openclaw.usage where agent_id = $1 and (day, id) > ($2, $3)
         order by day, id limit ${ROWS_PER_PAGE}`,
        [agentId, after.day, after.id],
      );
      for (const row of page) {
        yield JSON.parse(row.request);
        after = row;
      }
      if (page.length < ROWS_PER_PAGE) return;
    }
  }

  async #write(id: string, row: UsageRow): Promise<void> {
    const { input, output, cacheRead, cacheWrite, cost, requests, unpriced } = totalsOf(row);
    await this.#database.query("select openclaw.spend($1, $2, $3, $4, $5)", [
      row.agentId,
      row.day,
      id,
      JSON.stringify(row),
      [input, output, cacheRead, cacheWrite, cost, requests, unpriced],
    ]);
  }
}
