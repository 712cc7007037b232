import type { Job } from "./job.js";
import { nextRun } from "./timing.js";

const BACK_OFF_MS = [30_000, 60_000, 300_000, 900_000, 3_600_000];
/** A clock that goes back by less than this passes again a time at which the job has really run. */
const SMALL_STEP_MS = 3 * 3_600_000;
const ON_TIME_MS = 60_000;

export function backOffMs(consecutiveErrors: number): number {
  return BACK_OFF_MS[Math.min(consecutiveErrors, BACK_OFF_MS.length) - 1] ?? 0;
}

/**
 * The job with its next run brought forward, if that is further off than its schedule allows, as it is when it was
 * worked out by a clock that has since been set back. Undefined when all is well.
 */
export function afterClockCorrection(job: Job, now: number): Job | undefined {
  const { schedule, state, scheduledAtMs = job.createdAtMs } = job;
  const { nextRunAtMs: planned, lastRunAtMs = 0 } = state;
  if (planned === undefined || schedule.kind === "at") return undefined;
  const latestSeen = Math.max(scheduledAtMs, lastRunAtMs);
  const from = now + backOffMs(state.consecutiveErrors);

  if (schedule.kind === "every") {
    // A start that its author put in the future is to be waited for.
    if ((schedule.anchorMs ?? 0) > latestSeen || planned <= from + schedule.everyMs) return undefined;
    const nextRunAtMs = now + schedule.everyMs;
    return {
      ...job,
      schedule: { ...schedule, anchorMs: now },
      scheduledAtMs: now,
      state: { ...state, nextRunAtMs },
    };
  }

  if (latestSeen <= now) return undefined;
  const first = nextRun(schedule, from) ?? planned;
  const hasRun =
    lastRunAtMs >= first && lastRunAtMs - first < ON_TIME_MS && lastRunAtMs - now < SMALL_STEP_MS;
  const nextRunAtMs = hasRun ? (nextRun(schedule, first) ?? planned) : first;
  return nextRunAtMs < planned ? { ...job, state: { ...state, nextRunAtMs } } : undefined;
}
