import * as z from "zod";
import type { Price, Tokens } from "../model/model.js";

export const totalsSchema = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  /** US dollars, over the requests whose price is known. */
  cost: z.number(),
  requests: z.number(),
  /** Requests that used tokens at an unknown price. While this is above zero, `cost` is a lower bound. */
  unpriced: z.number(),
});

export type Totals = z.infer<typeof totalsSchema>;

/** What one request used. `cost` is absent when the price is unknown. */
export type Usage = Tokens & { cost?: number | undefined };

export const NO_TOTALS: Totals = {
  input: 0,
  output: 0,
  cacheRead: 0,
  cacheWrite: 0,
  cost: 0,
  requests: 0,
  unpriced: 0,
};

export function totalsOf({ input, output, cacheRead, cacheWrite, cost }: Usage): Totals {
  return {
    input,
    output,
    cacheRead,
    cacheWrite,
    cost: cost ?? 0,
    requests: 1,
    unpriced: cost === undefined ? 1 : 0,
  };
}

export function addTotals(a: Totals, b: Totals): Totals {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    cost: a.cost + b.cost,
    requests: a.requests + b.requests,
    unpriced: a.unpriced + b.unpriced,
  };
}

export function costOf(tokens: Tokens, price: Price): number {
  const { input, output, cacheRead, cacheWrite } = price;
  const sum =
    tokens.input * input +
    tokens.output * output +
    tokens.cacheRead * cacheRead +
    tokens.cacheWrite * cacheWrite;
  return sum / 1_000_000;
}

/** A cost for people to read. An unknown price never shows as zero. */
export function formatCost({ cost, unpriced }: Pick<Totals, "cost" | "unpriced">): string {
  const dollars = `$${cost.toFixed(cost > 0 && cost < 1 ? 4 : 2)}`;
  if (unpriced === 0) return dollars;
  return cost === 0 ? "unknown" : `${dollars} + unknown`;
}
