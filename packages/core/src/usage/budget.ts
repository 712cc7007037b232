import { OpenClawError } from "../errors.js";
import { type Model, modelRef } from "../model/model.js";
import { totalTokens } from "../model/tokens.js";
import type { UsageLedger } from "./ledger.js";
import { formatCost, type Totals } from "./totals.js";

export interface Budget {
  dailyUsd?: number | undefined;
  monthlyUsd?: number | undefined;
  dailyTokens?: number | undefined;
}

/** A cap on one turn. */
export interface Allowance {
  usd?: number | undefined;
  tokens?: number | undefined;
}

export interface Cap {
  /** How a message names it. */
  name: string;
  unit: "usd" | "tokens";
  limit: number;
  spent(): Promise<Totals>;
  wayOut: string;
}

export function budgetCaps(agentId: string, budget: Budget, day: string, ledger: UsageLedger): Cap[] {
  const caps = [
    ["dailyUsd", "usd", day, "tomorrow"],
    ["dailyTokens", "tokens", day, "tomorrow"],
    ["monthlyUsd", "usd", day.slice(0, 7), "next month"],
  ] as const;
  return caps.flatMap(([key, unit, period, renewal]) => {
    const limit = budget[key];
    if (limit === undefined) return [];
    const name = `the spending cap budget.${key} of agent "${agentId}"`;
    const wayOut = `Raise it, or wait until ${renewal}.`;
    return [{ name, unit, limit, wayOut, spent: () => ledger.totals(agentId, period) }];
  });
}

export function allowanceCaps(allowance: Allowance, spent: Totals): Cap[] {
  return (["usd", "tokens"] as const).flatMap((unit) => {
    const limit = allowance[unit];
    if (limit === undefined) return [];
    return [{ name: "this run's allowance", unit, limit, wayOut: "Raise it.", spent: async () => spent }];
  });
}

/** Throws unless one more request may be made. A cap in dollars cannot be kept without a price. */
export async function checkCaps(
  caps: readonly Cap[],
  model: Pick<Model, "provider" | "id" | "price">,
): Promise<void> {
  for (const { name, unit, limit, spent, wayOut } of caps) {
    if (unit === "usd" && !(await model.price())) {
      throw new OpenClawError(
        "price_unknown",
        `The price of ${modelRef(model)} is unknown, so ${name} cannot be kept. ` +
          "Give the model a cost in the config, or cap tokens instead of dollars.",
      );
    }
    const totals = await spent();
    if ((unit === "usd" ? totals.cost : totalTokens(totals)) < limit) continue;
    const used =
      unit === "usd" ? `${formatCost(totals)} of $${limit}` : `${totalTokens(totals)} of ${limit} tokens`;
    throw new OpenClawError(
      "budget_exceeded",
      `Stopped before the next request: ${name} is used up (${used}). ${wayOut}`,
    );
  }
}
