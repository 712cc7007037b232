import type { Totals } from "@openclaw/core";
import { count, dollars } from "../../ui/i18n.js";

/** What caps and charts are counted in. */
export interface Measure {
  of(totals: Totals): number;
  format(value: number): string;
}

export const TOKENS: Measure = {
  of: ({ input, output, cacheRead, cacheWrite }) => input + output + cacheRead + cacheWrite,
  format: count,
};

export const DOLLARS: Measure = { of: ({ cost }) => cost, format: dollars };
