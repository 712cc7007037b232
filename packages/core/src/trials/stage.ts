import { OpenClawError } from "../errors.js";
import type { Extension } from "../extension.js";
import { SessionLog } from "../log/session-log.js";
import type { SessionState } from "../log/state.js";
import type { Engine } from "../runtime/engine.js";
import type { Session } from "../sessions/address.js";
import type { Approver } from "../tools/policy.js";
import type { Services } from "../turn/context.js";
import type { Stage } from "../turn/lifecycle.js";

export interface TrialOptions {
  /** Changes the agent's extensions for this trial. It starts and stops whichever it adds. */
  adapt?(extensions: readonly Extension[]): readonly Extension[];
  /** Nobody is asked by default. */
  approver?: Approver;
  signal?: AbortSignal;
}

/** A place for a turn that leaves nothing behind but its rows in the ledger, marked with `purpose`. */
export async function scratchStage(
  { services: real, store }: Engine,
  session: Session,
  state: SessionState,
  purpose: "rehearsal" | "replay",
  { adapt = (extensions) => extensions, approver, signal }: TrialOptions,
): Promise<Stage> {
  const agent = await real.agent(session.agentId);
  // These two hooks act on what a turn did, and this turn never happened.
  const forgetful = agent.extensions.map((extension) => ({
    ...extension,
    remember: undefined,
    turnEnded: undefined,
  }));
  const adapted = { ...agent, extensions: adapt(forgetful) };
  const services: Services = {
    ...real,
    approver,
    agent: () => adapted,
    ledger: {
      record: (row) => real.ledger.record({ ...row, origin: purpose }),
      totals: (...args) => real.ledger.totals(...args),
      rows: (...args) => real.ledger.rows(...args),
    },
  };
  const controller = new AbortController();
  const stop = (): void => controller.abort(new OpenClawError("aborted", "Stopped."));
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop, { once: true });
  const log = SessionLog.scratch(
    { store, session, clock: real.clock, signal: controller.signal, cwd: async () => "", onEntry() {} },
    state,
  );
  return { services, session, log, controller, stream() {} };
}
