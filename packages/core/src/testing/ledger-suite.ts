import type { UsageLedger, UsageRow } from "../usage/ledger.js";
import { collect, expectSame, type Suite } from "./conformance.js";

const row = (agentId: string, day: string, cost?: number): UsageRow => ({
  ...{ time: 1, day, agentId, sessionId: "s", sessionKey: "k", model: "p/m", origin: "user" },
  ...{ input: 10, output: 1, cacheRead: 0, cacheWrite: 0, cost },
});

/** What every `UsageLedger` must do. Give each check an empty one. */
export const ledgerSuite: Suite<UsageLedger> = {
  async "sums one agent's day and month, and counts unknown prices apart"(ledger) {
    const sums = async (period: string): Promise<number[]> => {
      const { requests, input, cost, unpriced } = await ledger.totals("a", period);
      return [requests, input, cost, unpriced];
    };
    expectSame(await sums("2030-01"), [0, 0, 0, 0]);
    await Promise.all(
      [row("a", "2030-01-01", 1), row("a", "2030-01-02", 2), row("b", "2030-01-02", 4)].map((r) =>
        ledger.record(r),
      ),
    );
    expectSame(await sums("2030-01-02"), [1, 10, 2, 0]);
    await ledger.record(row("a", "2030-01-02"));
    await ledger.record(row("a", "2030-02-01", 8));
    expectSame(
      [await sums("2030-01-02"), await sums("2030-01")],
      [
        [2, 20, 2, 1],
        [3, 30, 3, 1],
      ],
    );
  },

  async "gives back rows from a day on"(ledger) {
    const rows = [row("a", "2030-01-01", 1), row("a", "2030-01-02"), row("a", "2030-02-01", 0)];
    for (const one of rows) await ledger.record(one);
    expectSame(await collect(ledger.rows("a", "2030-01-02")), rows.slice(1));
  },
};
