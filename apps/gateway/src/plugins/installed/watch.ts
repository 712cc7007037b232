import { AsyncLocalStorage } from "node:async_hooks";
import { createContext, Script } from "node:vm";
import { messageOf } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import type { PluginContext } from "../../plugin.js";

export const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_PROBLEMS = 50;

const running = new AsyncLocalStorage<Watch>();
let stoppable: { script: Script; slot: { work?: () => unknown } } | undefined;

/** Every call into one plugin goes through this, which limits its time and keeps what went wrong. */
export class Watch {
  readonly id: string;
  readonly problems = new Set<string>();
  readonly #log: PluginContext["log"];
  readonly #timeoutMs: number;

  constructor(id: string, log: PluginContext["log"], timeoutMs = DEFAULT_TIMEOUT_MS) {
    this.id = id;
    this.#log = log;
    this.#timeoutMs = timeoutMs;
    if (!process.listeners("uncaughtException").includes(onUncaught))
      process.on("uncaughtException", onUncaught);
  }

  note(problem: string): void {
    if (this.problems.size < MAX_PROBLEMS) this.problems.add(problem);
  }

  /** For work with a limit of its own, such as a tool's. What it leaves running is still known to be the plugin's. */
  run<T>(work: () => T): T {
    return running.run(this, work);
  }

  /** Rejects once the time is up. That also ends an endless loop, if it comes before the first `await`. */
  async limit<T>(work: () => T | Promise<T>, ms = this.#timeoutMs): Promise<T> {
    const late = (): Error => new Error(`It timed out after ${ms / 1000} s.`);
    stoppable ??= { script: new Script("work()"), slot: createContext({}) };
    const { script, slot } = stoppable;
    let timer: NodeJS.Timeout | undefined;
    try {
      slot.work = work;
      const result: T = this.run(() => script.runInContext(slot, { timeout: ms, displayErrors: false }));
      const expiry = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(late()), ms);
      });
      return await Promise.race([result, expiry]);
    } catch (error) {
      throw codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? late() : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** For work that the rest can do without. A failure is reported, and gives undefined. */
  attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    return this.limit(work).catch((error: unknown) => void this.report(what, error));
  }

  /** For work that must not be skipped, such as a guard's. A failure names the plugin. */
  insist<T>(what: string, work: () => T | Promise<T>): Promise<T> {
    return this.limit(work).catch((error: unknown) => {
      throw new Error(this.report(what, error), { cause: error });
    });
  }

  report(what: string, error: unknown): string {
    this.note(`It failed in ${what}: ${messageOf(error)}`);
    const message = `The plugin "${this.id}" failed in ${what}: ${messageOf(error)}`;
    this.#log("warn", message);
    return message;
  }
}

/** A plugin's timer that throws, or a promise that it forgot, would end the process. Any other error still does. */
function onUncaught(error: unknown): void {
  const watch = running.getStore();
  if (watch) watch.report("the background", error);
  else if (process.listenerCount("uncaughtException") === 1) {
    console.error(error);
    process.exit(1);
  }
}
