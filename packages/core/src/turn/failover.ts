import { type Model, type ModelRequest, modelRef } from "../model/model.js";
import { ModelError, responseTo } from "../model/model-error.js";
import { type Answer, attempt, type Purpose } from "./attempt.js";
import type { TurnContext } from "./context.js";

/** The pause before each further pass along the chain. */
const BACK_OFF_MS = [500, 2000];
/** A local server may take a minute to load its model. */
const LOADING_BACK_OFF_MS = [...BACK_OFF_MS, 4000, 8000, 15_000, 15_000, 15_000];
/** Rather than hold a person up for longer than this, we tell them when to come back. */
const LONGEST_WAIT_MS = 60_000;
const NOTICEABLE_MS = 5000;

interface Failure {
  error: ModelError;
  /** The earliest time that the model may be asked again. */
  retryAt: number;
}

/** Asks each model in turn until one answers, and goes round again for the failures that may pass. */
export async function askModels(
  context: TurnContext,
  chain: readonly [Model, ...Model[]],
  request: ModelRequest,
  purpose: Purpose,
): Promise<Answer> {
  const { clock, cooldowns, signal } = context;
  const failures = new Map<Model, Failure>();
  let due = clock.now();
  let backOff = BACK_OFF_MS;
  for (let pass = 0; ; pass++) {
    for (const model of cooldowns.order(chain, clock.now())) {
      if ((failures.get(model)?.retryAt ?? 0) > due) continue;
      try {
        const answer = await attempt(context, model, request, purpose);
        cooldowns.answered(model);
        if (model !== chain[0]) announceSwitch(context, chain[0], model, failures);
        return answer;
      } catch (error) {
        signal.throwIfAborted();
        const response = responseTo(error);
        if (!ModelError.is(error) || response === "compact" || response === "give up") throw error;
        if (!failures.has(model)) cooldowns.failed(model, clock.now(), error.retryAfterMs);
        failures.set(model, {
          error,
          retryAt: response === "retry" ? clock.now() + (error.retryAfterMs ?? 0) : Infinity,
        });
      }
    }
    const [loading] = [...failures].find(([, { error }]) => error.loading) ?? [];
    if (loading && backOff === BACK_OFF_MS) {
      backOff = LOADING_BACK_OFF_MS;
      context.log.notify(`Waiting for ${modelRef(loading)}, which is still loading.`, { once: false });
    }
    const soonest = Math.min(...[...failures.values()].map(({ retryAt }) => retryAt));
    const wait = Math.max(backOff[pass] ?? Infinity, soonest - clock.now());
    if (wait > LONGEST_WAIT_MS) throw combine([...failures.values()]);
    due = clock.now() + wait;
    if (!loading) announceRetry(context, failures, wait);
    await clock.sleep(wait, signal);
  }
}

/** Says why nothing is happening, unless the next try follows too soon for anyone to wonder. */
function announceRetry({ log }: TurnContext, failures: Map<Model, Failure>, wait: number): void {
  const [model, failure] = [...failures].find(([, { retryAt }]) => retryAt < Infinity) ?? [];
  if (!model || !failure) return;
  const name = modelRef(model);
  if (failure.error.kind === "timeout")
    log.notify(`${name} did not answer in time. Trying again.`, { once: false });
  else if (wait >= NOTICEABLE_MS)
    log.notify(`${name} is busy. Trying again in ${Math.ceil(wait / 1000)} s.`, { once: false });
}

function announceSwitch(
  { log }: TurnContext,
  primary: Model,
  used: Model,
  failures: Map<Model, Failure>,
): void {
  const cause = failures.get(primary)?.error.kind.replace("_", " ") ?? "it failed a moment ago";
  log.notify(`${modelRef(used)} answered in place of ${modelRef(primary)} (${cause}).`, { once: false });
}

function combine(failures: Failure[]): ModelError {
  const errors = failures.map(({ error }) => error);
  const { kind, retryAfterMs } = errors[0] as ModelError;
  const comeBack = retryAfterMs
    ? ` The provider asks for a pause of ${Math.ceil(retryAfterMs / 1000)} s.`
    : "";
  return new ModelError(kind, errors.map(({ message }) => message).join("\n") + comeBack, {
    cause: errors[0],
  });
}
