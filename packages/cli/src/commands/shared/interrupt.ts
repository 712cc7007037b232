import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Has Ctrl-C, or a closed terminal, call `stop` and wait for the work to tidy up. A second one ends the process. */
export function interruptible<T>(work: Promise<T>, stop: () => Promise<unknown>): Promise<T> {
  function interrupt(signal: (typeof SIGNALS)[number]): void {
    release();
    process.exitCode = 128 + constants.signals[signal];
    // If the connection is lost, the work fails and says so.
    stop().catch(() => {});
  }
  function release(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return work.finally(release);
}
