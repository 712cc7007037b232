import { fork } from "node:child_process";
import type { Job, Outcome } from "./job.js";

const AT_ONCE = 2;

/** The parsers exist only as a bundle, so the source has to reach for the built one. */
const PARSERS = `${import.meta.url.endsWith(".ts") ? "../dist" : "."}/parsers/main.js`;

let running = 0;
const waiting: (() => void)[] = [];

/** Runs a job in a process of its own. Unlike a thread, that can use up its memory without taking ours along. */
export async function run(job: Job, timeoutMs: number, signal: AbortSignal | undefined): Promise<Outcome> {
  if (running < AT_ONCE) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    signal?.throwIfAborted();
    return await inProcess(job, timeoutMs, signal);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

function inProcess(job: Job, timeoutMs: number, signal: AbortSignal | undefined): Promise<Outcome> {
  // It reads strangers' files, so it gets none of our keys.
  const child = fork(new URL(PARSERS, import.meta.url), {
    env: { TZ: "UTC" },
    execArgv: ["--disallow-code-generation-from-strings"],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    killSignal: "SIGKILL",
    signal,
  });
  let timer: NodeJS.Timeout | undefined;
  let hasBegun = false;
  return new Promise<Outcome>((resolve, reject) => {
    timer = setTimeout(resolve, timeoutMs, { fault: "time" });
    child.on("error", (error) => reject(signal?.aborted ? signal.reason : error));
    child.on("message", (message: Outcome | "ready") => {
      if (message !== "ready") return resolve(message);
      hasBegun = true;
      child.send(job, () => {});
    });
    child.on("close", () =>
      hasBegun
        ? resolve({ fault: "memory" })
        : reject(new Error("The document parsers did not start. Build or install OpenClaw again.")),
    );
  }).finally(() => {
    clearTimeout(timer);
    child.kill("SIGKILL");
  });
}
