import type { Job, Outcome } from "./job.js";

type Spent = NonNullable<Job["state"]["spent"]>;

/** What a job may still spend on one run, on a day given as `YYYY-MM-DD`. */
export function allowanceLeft(
  { allowance = {}, state }: Job,
  day: string,
): { usd?: number; tokens?: number } {
  const spent = spentBy(state.spent, day);
  const left = (name: keyof typeof allowance): number => (allowance[name] ?? Infinity) - spent[name];
  const usd = Math.min(left("dailyUsd"), left("monthlyUsd"));
  const tokens = left("dailyTokens");
  return { ...(usd < Infinity && { usd }), ...(tokens < Infinity && { tokens }) };
}

export function spend(before: Spent | undefined, day: string, usage: Outcome["usage"]): Spent {
  const { dailyUsd, dailyTokens, monthlyUsd } = spentBy(before, day);
  const { cost = 0, tokens = 0 } = usage ?? {};
  return { day, dailyUsd: dailyUsd + cost, dailyTokens: dailyTokens + tokens, monthlyUsd: monthlyUsd + cost };
}

function spentBy(spent: Spent | undefined, day: string): Spent {
  if (spent?.day === day) return spent;
  return {
    day,
    dailyUsd: 0,
    dailyTokens: 0,
    monthlyUsd: spent?.day.startsWith(day.slice(0, 7)) ? spent.monthlyUsd : 0,
  };
}
