import type { Runtime, RuntimeEvent, TurnResult } from "@openclaw/core";

const REMEMBERED_RUNS = 1000;

export type Ending = Pick<TurnResult, "status" | "error"> & { startedAt: number; endedAt: number };

/** Events by the key of an input, which clients call a run. A thousand listeners cost an event no more than one. */
export class Runs {
  readonly #listeners = new Map<string, Set<(event: RuntimeEvent) => void>>();
  readonly #startedAt = new Map<string, number>();
  readonly #endings = new Map<string, Ending>();

  constructor(runtime: Runtime) {
    runtime.subscribe((event) => {
      if (event.type === "entry" && event.entry.type === "input")
        this.#startedAt.set(event.entry.input.key, event.entry.time);
      for (const key of event.inputs) {
        if (event.type === "result") this.#end(key, event.result);
        for (const listener of this.#listeners.get(key) ?? []) listener(event);
      }
    });
  }

  /** Gives a function that stops listening. */
  listen(key: string, listener: (event: RuntimeEvent) => void): () => void {
    const listeners = this.#listeners.get(key) ?? new Set();
    this.#listeners.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(key);
    };
  }

  /** How one of the latest runs ended. */
  ending(key: string): Ending | undefined {
    return this.#endings.get(key);
  }

  #end(key: string, { status, error }: TurnResult): void {
    this.#endings.set(key, {
      status,
      error,
      startedAt: this.#startedAt.get(key) ?? Date.now(),
      endedAt: Date.now(),
    });
    this.#startedAt.delete(key);
    const [oldest = ""] = this.#endings.keys();
    if (this.#endings.size > REMEMBERED_RUNS) this.#endings.delete(oldest);
  }
}
