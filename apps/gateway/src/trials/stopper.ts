import type { Caller } from "../methods/method.js";

type Client = Pick<Caller, "closed">;

/** Lets each client end its own long requests, by asking or by leaving. */
export class Stopper {
  readonly #running = new WeakMap<AbortSignal, AbortController>();

  signalFor({ closed }: Client): AbortSignal {
    const controller = this.#running.get(closed) ?? new AbortController();
    this.#running.set(closed, controller);
    return AbortSignal.any([closed, controller.signal]);
  }

  stop({ closed }: Client): void {
    this.#running.get(closed)?.abort();
    this.#running.delete(closed);
  }
}
