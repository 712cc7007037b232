/** Time as the runtime sees it, so that tests can move it. */
export interface Clock {
  now(): number;
  /** Resolves after `ms`, or rejects with the signal's reason. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const stop = (): void => {
        clearTimeout(timer);
        reject(signal.reason);
      };
      const timer = setTimeout(() => {
        signal.removeEventListener("abort", stop);
        resolve();
      }, ms);
      signal.addEventListener("abort", stop, { once: true });
    }),
};

/** Stands for the machine's own zone, whose offset is known without loading ICU's zone data. */
export const HOST_ZONE = "local";

const formats = new Map<string, Intl.DateTimeFormat>();

function offsetMinutes(time: number, timeZone: string): number {
  if (timeZone === HOST_ZONE) return -new Date(time).getTimezoneOffset();
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** A date whose UTC fields read as the zone's wall clock. */
export function wallClock(time: number, timeZone: string): Date {
  return new Date(time + offsetMinutes(time, timeZone) * 60_000);
}

/** The zone's calendar day, as `YYYY-MM-DD`. */
export function localDay(time: number, timeZone: string): string {
  return wallClock(time, timeZone).toISOString().slice(0, 10);
}

/** The time as the model reads it, such as `Fri 2026-12-25 20:07 GMT+9`. */
export function timeStamp(time: number, timeZone: string): string {
  const wall = wallClock(time, timeZone);
  const offset = (wall.getTime() - time) / 60_000;
  const minutes = Math.abs(offset) % 60;
  const zone = `${offset < 0 ? "-" : "+"}${Math.floor(Math.abs(offset) / 60)}${minutes ? `:${minutes}` : ""}`;
  return `${wall.toUTCString().slice(0, 3)} ${wall.toISOString().slice(0, 16).replace("T", " ")} GMT${zone}`;
}
