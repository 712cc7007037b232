import type { Totals } from "@openclaw/core";

const locale = (): string => document.documentElement.lang;

export const isKorean = (): boolean => locale() === "ko";

/** Both languages stand where the text is used, so neither can be missing. Call it while rendering. */
export function t(english: string, korean: string): string {
  return isKorean() ? korean : english;
}

export function count(value: number): string {
  return value.toLocaleString(locale(), value < 100_000 ? {} : { notation: "compact" });
}

export function dollars(value: number): string {
  return value.toLocaleString("en", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: value < 0.1 ? 4 : 2,
  });
}

/** An unknown price never shows as zero. */
export function cost({ cost, unpriced }: Pick<Totals, "cost" | "unpriced">): string {
  if (unpriced === 0) return dollars(cost);
  return `${cost > 0 ? `${dollars(cost)} + ` : ""}${t("unknown", "알 수 없음")}`;
}

/** "5 minutes ago", or "in 2 days". */
export function relativeTime(time: number): string {
  const minutes = (time - Date.now()) / 60_000;
  if (Math.abs(minutes) < 1) return t("just now", "방금");
  const [unit, size] =
    Math.abs(minutes) < 60
      ? (["minute", 1] as const)
      : Math.abs(minutes) < 1440
        ? (["hour", 60] as const)
        : (["day", 1440] as const);
  return new Intl.RelativeTimeFormat(locale()).format(Math.trunc(minutes / size), unit);
}

export function dateAndTime(time: number, timeZone?: string): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short", timeZone });
}
