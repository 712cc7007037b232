/** Settles as the promise does, or rejects with the signal's reason `graceMs` after it fires. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal, graceMs = 0): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => {
      if (graceMs === 0) reject(signal.reason);
      else timer = setTimeout(() => reject(signal.reason), graceMs);
    };
    if (signal.aborted) giveUp();
    else signal.addEventListener("abort", giveUp, { once: true });
    promise.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    });
  });
}

/** Runs jobs one after another, in the order they were given. A failed job does not stop the next. */
export function serial(): <T>(job: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/** Like `serial`, with one line of jobs for each key. */
export function serialByKey(): <T>(key: string, job: () => Promise<T>) => Promise<T> {
  const lasts = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const result = (lasts.get(key) ?? Promise.resolve()).then(job);
    const forget = (): void => {
      if (lasts.get(key) === last) lasts.delete(key);
    };
    const last = result.then(forget, forget);
    lasts.set(key, last);
    return result;
  };
}

/** A timer that does not keep the process alive, where timers can be told so. */
export function inBackgroundAfter(ms: number, job: () => void): void {
  const timer: number | { unref?(): unknown } = setTimeout(job, ms);
  if (typeof timer === "object") timer.unref?.();
}

const SLICE_MS = 8;

/** For long work on the main thread. Await what it gives between steps, and other work gets a turn every few milliseconds. */
export function pacer(): () => Promise<void> | undefined {
  let until = performance.now() + SLICE_MS;
  return () =>
    performance.now() < until
      ? undefined
      : new Promise((resolve) => setTimeout(resolve)).then(() => {
          until = performance.now() + SLICE_MS;
        });
}
