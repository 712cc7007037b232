import { messageOf, OpenClawError } from "@openclaw/core";
import { Cron } from "croner";
import type { Schedule } from "./job.js";

const MONTH_MS = 30 * 86_400_000;
const WITHOUT_OFFSET = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+))?$/i;
const SAMPLED_RUNS = 1000;

/**
 * The first time after `after`, or undefined if there is none. A time that daylight saving skips runs when the
 * clocks change, and one that it repeats runs once.
 */
export function nextRun(schedule: Schedule, after: number): number | undefined {
  if (schedule.kind === "at") return [timeOf(schedule)].find((time) => time > after);
  if (schedule.kind === "cron") return cronOf(schedule).nextRun(new Date(after))?.getTime();
  const { everyMs, anchorMs = 0 } = schedule;
  return anchorMs > after ? anchorMs : anchorMs + (Math.floor((after - anchorMs) / everyMs) + 1) * everyMs;
}

/** How often it runs in the next 30 days. */
export function runsPerMonth(schedule: Schedule, now: number): number {
  if (schedule.kind === "at") return 1;
  if (schedule.kind === "every") return MONTH_MS / schedule.everyMs;
  // This refuses a wrong expression or zone in plain words.
  cronOf(schedule);
  // Counted on the zone's wall clock as if that were UTC. Converting each time would take a hundred times as long.
  const start = Date.parse(
    `${new Date(now).toLocaleString("sv", { timeZone: schedule.tz }).replace(" ", "T")}Z`,
  );
  const cron = new Cron(schedule.expr, { utcOffset: 0 });
  let time = start;
  for (let runs = 0; runs < SAMPLED_RUNS; runs++) {
    time = cron.nextRun(new Date(time))?.getTime() ?? Infinity;
    if (time > start + MONTH_MS) return runs;
  }
  return (SAMPLED_RUNS * MONTH_MS) / (time - start);
}

/**
 * Gives a schedule that names no zone the user's. Undefined stands for the machine's own.
 * A time with an offset needs none.
 */
export function inZone(schedule: Schedule, zone: string | undefined): Schedule {
  if (schedule.kind === "every" || schedule.tz) return schedule;
  if (schedule.kind === "cron") return { ...schedule, tz: zone };
  if (!WITHOUT_OFFSET.test(schedule.at.trim())) return schedule;
  return { ...schedule, tz: zone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone };
}

function timeOf({ at, tz }: Extract<Schedule, { kind: "at" }>): number {
  const [, day, clock = "00:00"] = WITHOUT_OFFSET.exec(at.trim()) ?? [];
  const time = /^\d{4}-\d\d-\d\d/.test(at.trim()) ? Date.parse(day ? `${day}T${clock}Z` : at) : Number.NaN;
  if (Number.isNaN(time))
    throw new OpenClawError(
      "invalid_schedule",
      `"${at}" is not a time. Write it like 2030-01-31T09:00+09:00.`,
    );
  if (!day || !tz) return time;
  const expr = new Date(time).toISOString().slice(0, 19);
  return cronOf({ expr, tz }).nextRun(new Date(0))?.getTime() ?? 0;
}

function cronOf({ expr, tz }: { expr: string; tz?: string | undefined }): Cron {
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
