import { addTotals, NO_TOTALS, type Totals, totalsOf, type Usage } from "./totals.js";

/** One model request, answered or not. */
export interface UsageRow extends Usage {
  time: number;
  /** The day in the paying agent's time zone, as `YYYY-MM-DD`. */
  day: string;
  /** The agent whose cap this counts against. */
  agentId: string;
  sessionId: string;
  sessionKey: string;
  model: string;
  /** The input's source, `compaction`, or the purpose of a request outside a turn. */
  origin: string;
  /** True when the server reported no usage. */
  estimated?: boolean;
  failed?: boolean;
}

/** What was spent. It is kept apart from sessions, so that deleting one does not lift a cap. */
export interface UsageLedger {
  record(row: UsageRow): Promise<void>;
  /** The sum over a day (`YYYY-MM-DD`) or a month (`YYYY-MM`), whichever process spent it. */
  totals(agentId: string, period: string): Promise<Totals>;
  /** The rows from a day on. */
  rows(agentId: string, fromDay: string): AsyncIterable<UsageRow>;
}

export function memoryLedger(): UsageLedger {
  const rows: UsageRow[] = [];
  return {
    record: async (row) => void rows.push(row),
    totals: async (agentId, period) =>
      rows
        .filter((row) => row.agentId === agentId && row.day.startsWith(period))
        .reduce((sum, row) => addTotals(sum, totalsOf(row)), NO_TOTALS),
    async *rows(agentId, fromDay) {
      yield* rows.filter((row) => row.agentId === agentId && row.day >= fromDay);
    },
  };
}
