import { type Model, modelRef } from "../model/model.js";

const FIRST_MS = 30_000;
const LONGEST_MS = 300_000;

/** Which models failed lately. They go to the back of the line, so each step does not wait on them again. */
export class Cooldowns {
  readonly #byModel = new Map<string, { until: number; failures: number }>();

  order(models: readonly Model[], now: number): Model[] {
    const isCooling = (model: Model): boolean => (this.#byModel.get(modelRef(model))?.until ?? 0) > now;
    return [...models.filter((model) => !isCooling(model)), ...models.filter(isCooling)];
  }

  failed(model: Model, now: number, retryAfterMs = 0): void {
    const failures = this.#byModel.get(modelRef(model))?.failures ?? 0;
    const rest = Math.max(retryAfterMs, Math.min(FIRST_MS * 2 ** failures, LONGEST_MS));
    this.#byModel.set(modelRef(model), { until: now + rest, failures: failures + 1 });
  }

  answered(model: Model): void {
    this.#byModel.delete(modelRef(model));
  }
}
