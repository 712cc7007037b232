import { messageOf, OpenClawError } from "@openclaw/core";
import { Cron } from "croner";
import type { Schedule } from "./job.js";

const MONTH_MS = 30 * 86_400_000;
const SAMPLED_RUNS = 1000;

/**
 * The first time after `after`, or undefined if there is none. A time that daylight saving skips runs when the
 * clocks change, and one that it repeats runs once.
 */
export function nextRun(schedule: Schedule, after: number): number | undefined {
  if (schedule.kind === "at") return [timeOf(schedule.at)].find((time) => time > after);
  if (schedule.kind === "cron") return cronOf(schedule).nextRun(new Date(after))?.getTime();
  const { everyMs, anchorMs = 0 } = schedule;
  return anchorMs > after ? anchorMs : anchorMs + (Math.floor((after - anchorMs) / everyMs) + 1) * everyMs;
}

/** How often it runs in the next 30 days. */
export function runsPerMonth(schedule: Schedule, now: number): number {
  if (schedule.kind === "at") return 1;
  if (schedule.kind === "every") return MONTH_MS / schedule.everyMs;
  let time = now;
  for (let runs = 0; runs < SAMPLED_RUNS; runs++) {
    time = nextRun(schedule, time) ?? Infinity;
    if (time > now + MONTH_MS) return runs;
  }
  return (SAMPLED_RUNS * MONTH_MS) / (time - now);
}

function timeOf(iso: string): number {
  const time = /^\d{4}-\d\d-\d\d/.test(iso)
    ? Date.parse(/[T ][\d:.]+$/.test(iso) ? `${iso.replace(" ", "T")}Z` : iso)
    : Number.NaN;
  if (Number.isNaN(time))
    throw new OpenClawError(
      "invalid_schedule",
      `"${iso}" is not a time. Write it like 2030-01-31T09:00+09:00.`,
    );
  return time;
}

function cronOf({ expr, tz }: Extract<Schedule, { kind: "cron" }>): Cron {
  try {
    // An unknown zone would otherwise go unnoticed until the first run is worked out.
    if (tz) new Intl.DateTimeFormat("en", { timeZone: tz });
    return new Cron(expr, { timezone: tz });
  } catch (cause) {
    const problem = messageOf(cause).replace(/^CronPattern: /, "");
    throw new OpenClawError(
      "invalid_schedule",
      `Cannot schedule "${expr}": ${problem}. Write it like "0 9 * * 1-5", in a zone like Asia/Seoul.`,
      { cause },
    );
  }
}
