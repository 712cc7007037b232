import type { TurnResult } from "../log/turn-result.js";
import type { ModelRequest } from "../model/model.js";
import type { Engine } from "../runtime/engine.js";
import type { NewInput } from "../runtime/submit.js";
import type { Session } from "../sessions/address.js";
import type { Recording } from "./recordings.js";
import type { Replayed, ReplayOptions } from "./replay.js";
import type { TrialOptions } from "./stage.js";
import type { Step } from "./steps.js";

/** Trying turns out and looking back at them. None of this writes to a session; what it spends is in the ledger. */
export interface Trials {
  /** Runs a turn on a throw-away copy of a session. Its tools do run, unless `adapt` puts something in their way. */
  rehearse(input: NewInput, options?: TrialOptions): Promise<TurnResult>;
  /** A session's finished turns, newest first. */
  recordings(session: Session): AsyncIterable<Recording>;
  /** Puts a recorded turn to the agent as it is now. No tool runs: calls are answered from the recording. */
  replay(session: Session, recording: Recording, options?: ReplayOptions): Promise<Replayed>;
  /** A session's answered requests, oldest first. */
  steps(session: Session): AsyncIterable<Step & { request(): ModelRequest }>;
}

export function trialsOf(engine: Engine): Trials {
  return {
    rehearse: async (...args) => (await import("./rehearse.js")).rehearse(engine, ...args),
    replay: async (...args) => (await import("./replay.js")).replay(engine, ...args),
    async *recordings(session) {
      yield* (await import("./recordings.js")).recordingsOf(engine.store, session);
    },
    async *steps(session) {
      yield* (await import("./steps.js")).stepsOf(engine.store, session);
    },
  };
}
