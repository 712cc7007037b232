import type { Result } from "../../shell/page.js";
import { dateAndTime, t } from "../../ui/i18n.js";

type Schedule = Result<"cron.get">["schedule"];

export const FIRST_VALUES = { daily: "09:00", every: "60", at: "", cron: "0 9 * * 1-5" };

/** A schedule as the form holds it. */
export interface When {
  kind: keyof typeof FIRST_VALUES;
  value: string;
  zone: string;
}

export const browserZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function scheduleOf({ kind, value, zone: tz }: When): Schedule {
  if (kind === "every") return { kind, everyMs: Math.round(Number(value) * 60_000) };
  if (kind === "at") return { kind, at: value, tz };
  return {
    kind: "cron",
    expr: kind === "cron" ? value : `${value.split(":").map(Number).reverse().join(" ")} * * *`,
    tz,
  };
}

export function whenOf(schedule: Schedule): When {
  if (schedule.kind === "every")
    return { kind: "every", value: String(schedule.everyMs / 60_000), zone: browserZone() };
  const zone = schedule.tz ?? browserZone();
  if (schedule.kind === "at") {
    // Swedish writes a time as a date field wants it.
    const local = /(Z|[+-]\d\d:?\d\d)$/i.test(schedule.at)
      ? new Date(schedule.at).toLocaleString("sv", { timeZone: zone })
      : schedule.at;
    return { kind: "at", value: local.replace(" ", "T").slice(0, 16), zone };
  }
  const [, minute, hour] = /^(\d+) (\d+) \* \* \*$/.exec(schedule.expr) ?? [];
  return minute && hour
    ? { kind: "daily", value: `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`, zone }
    : { kind: "cron", value: schedule.expr, zone };
}

export function describeWhen({ kind, value, zone }: When): string {
  if (kind === "every") return t(`every ${value} min`, `${value}분마다`);
  const words = { daily: t("daily", "매일"), at: t("once", "한 번"), cron: "cron" };
  return `${words[kind]} ${value.replace("T", " ")} ${zone}`;
}

export function describeTimes(times: number[], zone: string): string {
  if (times.length === 0)
    return t("That time is past, or never comes.", "이미 지났거나 올 수 없는 시각이에요.");
  return `${t("Next", "다음 실행")}: ${times.map((time) => dateAndTime(time, zone)).join(" · ")}`;
}
