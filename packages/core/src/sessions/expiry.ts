import type { Carry } from "../log/carry.js";
import { wallClock } from "../time.js";

const HOUR_MS = 3_600_000;

/** With both set, whichever comes first. */
export interface ResetRule {
  /** The session ends each day at this hour of the user's time zone. */
  dailyAtHour?: number | undefined;
  idleMinutes?: number | undefined;
}

export function hasExpired(state: Carry, rule: ResetRule, now: number, timeZone: string): boolean {
  const { startedAt, lastInteractionAt = startedAt } = state;
  const { dailyAtHour, idleMinutes } = rule;
  if (startedAt === undefined || lastInteractionAt === undefined) return false;
  // Work in progress keeps a session alive, or its answer would land where nobody is looking.
  if (state.turn || state.queue.length > 0) return false;
  if (idleMinutes !== undefined && now - lastInteractionAt > idleMinutes * 60_000) return true;
  if (dailyAtHour === undefined) return false;
  const dayOf = (time: number): number =>
    Math.floor((wallClock(time, timeZone).getTime() - dailyAtHour * HOUR_MS) / (24 * HOUR_MS));
  return dayOf(now) > dayOf(startedAt);
}
