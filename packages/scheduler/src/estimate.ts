import { formatCost, type Price } from "@openclaw/core";
import { counted } from "@openclaw/internal";
import type { Run } from "./job.js";

const RUNS_AVERAGED = 20;
const ASSUMED_REPLY_TOKENS = 300;

export interface Estimate {
  runsPerMonth: number;
  monthlyTokens: number;
  /** Null when the price is unknown. */
  monthlyUsd: number | null;
  basis: "prompt" | "runs";
  summary: string;
}

/** What a job will cost in 30 days: by its latest real runs, or until there are some, by the request that it would make. */
export function estimate(
  runsPerMonth: number,
  history: readonly Run[],
  request: { tokens: number; price: Price | undefined; model?: string },
): Estimate {
  // What another model cost says nothing about this one. A run that names no model counts if it cost anything.
  const isAlike = ({ model, usage }: Run): boolean =>
    !request.model || (model ? model === request.model : (usage?.cost ?? 0) > 0);
  const used = history
    .filter(isAlike)
    .flatMap(({ status, usage }) => (status === "ok" && usage ? usage : []))
    .slice(0, RUNS_AVERAGED);
  const mean = (pick: (usage: (typeof used)[number]) => number): number =>
    used.reduce((sum, usage) => sum + pick(usage), 0) / used.length;
  const { price } = request;
  const guessedUsd = price && (request.tokens * price.input + ASSUMED_REPLY_TOKENS * price.output) / 1e6;
  const tokens = used.length > 0 ? mean((usage) => usage.tokens) : request.tokens + ASSUMED_REPLY_TOKENS;
  const usd =
    used.length === 0
      ? guessedUsd
      : mean((usage) => usage.unpriced) > 0
        ? undefined
        : mean((usage) => usage.cost);

  const monthlyTokens = Math.round(tokens * runsPerMonth);
  const monthlyUsd = runsPerMonth === 0 ? 0 : usd === undefined ? null : usd * runsPerMonth;
  const cost = formatCost({ cost: monthlyUsd ?? 0, unpriced: Number(monthlyUsd === null) });
  const source =
    used.length > 0
      ? `from its last ${counted(used.length, "run")}`
      : "from its prompt; each tool call adds as much again";
  const runs = Math.round(runsPerMonth * 10) / 10;
  const summary = `About ${counted(runs, "paid run")}, ${monthlyTokens.toLocaleString("en-US")} tokens and a cost of ${cost} a month (${source}).`;
  return {
    runsPerMonth: runs,
    monthlyTokens,
    monthlyUsd,
    basis: used.length > 0 ? "runs" : "prompt",
    summary,
  };
}
