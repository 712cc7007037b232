import { promptTokens } from "../model/tokens.js";
import type { UsageLedger, UsageRow } from "./ledger.js";
import { addTotals, NO_TOTALS, type Totals, totalsOf } from "./totals.js";

const DIMENSIONS = {
  day: "day",
  agent: "agentId",
  session: "sessionKey",
  model: "model",
  origin: "origin",
} as const satisfies Record<string, keyof UsageRow>;

export type UsageDimension = keyof typeof DIMENSIONS;

export type UsageSum = Totals & {
  /** The share of prompt tokens that were read from the provider's cache. */
  cacheHitRate: number;
};

export interface UsageReport {
  total: UsageSum;
  rows: (UsageSum & Partial<Record<UsageDimension, string>>)[];
}

export async function usageReport(
  ledger: UsageLedger,
  query: { agentIds: readonly string[]; fromDay: string; by: readonly UsageDimension[] },
): Promise<UsageReport> {
  const groups = new Map<string, Totals>();
  for (const agentId of query.agentIds) {
    for await (const row of ledger.rows(agentId, query.fromDay)) {
      const group = JSON.stringify(Object.fromEntries(query.by.map((name) => [name, row[DIMENSIONS[name]]])));
      groups.set(group, addTotals(groups.get(group) ?? NO_TOTALS, totalsOf(row)));
    }
  }
  return {
    total: withHitRate([...groups.values()].reduce(addTotals, NO_TOTALS)),
    rows: [...groups]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([group, totals]) => ({ ...JSON.parse(group), ...withHitRate(totals) })),
  };
}

function withHitRate(totals: Totals): UsageSum {
  return { ...totals, cacheHitRate: totals.cacheRead / (promptTokens(totals) || 1) };
}
