import { leavesWorkOpen, serial } from "@openclaw/internal";
import { OpenClawError } from "../errors.js";
import type { Snapshot } from "../log/read-state.js";
import { SessionLog } from "../log/session-log.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import type { Session } from "../sessions/address.js";
import type { SessionStore } from "../storage/session-store.js";
import type { Services } from "../turn/context.js";
import { endTurn, type Stage, takeTurn } from "../turn/lifecycle.js";
import type { Events, Happening } from "./events.js";

export interface LaneHost {
  services: Services;
  store: SessionStore;
  events: Events;
  /** True when sessions that were let go with work left are taken up again unasked. */
  resumesByItself: boolean;
  /** Fires when the runtime begins to close. No further turn starts. */
  closing: AbortSignal;
  /** Called when the lane has let go of its session, with the state that it left. */
  onIdle(lane: Lane, snapshot: Snapshot | undefined): void;
}

/** One session's work in this process. It holds the session while anything uses it, and runs one turn at a time. */
export class Lane {
  session: Session;
  readonly #host: LaneHost;
  readonly #oneAtATime = serial();
  readonly #waiters = new Map<string, ((result: TurnResult) => void)[]>();
  #users = 0;
  #log: Promise<SessionLog> | undefined;
  #released: Promise<Snapshot | undefined>;
  #draining = false;
  #controller: AbortController | undefined;

  constructor(host: LaneHost, session: Session, known: Snapshot | undefined) {
    this.session = session;
    this.#host = host;
    this.#released = Promise.resolve(known);
  }

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** True from when it asks for the session until it begins to let go. */
  get inUse(): boolean {
    return this.#users > 0;
  }

  /** Holds the session for the length of a job. Jobs may overlap each other, and a turn. */
  async use<T>(job: (log: SessionLog) => Promise<T>): Promise<T> {
    this.#users++;
    this.#log ??= this.#open();
    const opening = this.#log;
    try {
      return await job(await opening);
    } finally {
      if (--this.#users === 0) await this.#release(opening);
    }
  }

  /** Runs a job while no turn does. It can be aborted like a turn. */
  betweenTurns<T>(job: (stage: Stage) => Promise<T>): Promise<T> {
    return this.use((log) =>
      this.#oneAtATime(async () => {
        const controller = new AbortController();
        this.#controller = controller;
        const stream = (happening: Happening): void => this.#emit(happening, log);
        try {
          return await job({ services: this.#host.services, session: this.session, log, controller, stream });
        } finally {
          this.#controller = undefined;
        }
      }),
    );
  }

  resultOf(key: string): Promise<TurnResult> {
    return new Promise((resolve) => this.#waiters.set(key, [...(this.#waiters.get(key) ?? []), resolve]));
  }

  /** Takes turns until no work is left. */
  drain(): void {
    if (this.#draining) return;
    this.#draining = true;
    this.use(async (log) => {
      while (log.state.turn || log.state.queue.length > 0) {
        this.#host.closing.throwIfAborted();
        const result = await this.betweenTurns(takeTurn);
        if (result) this.#settle(result);
      }
      this.#draining = false;
    }).catch((error: unknown) => {
      // The inputs are still in the log, and the session's next writer picks them up.
      this.#draining = false;
      if (this.#host.resumesByItself && leavesWorkOpen(error)) return;
      this.#settle(resultWithoutTurn([...this.#waiters.keys()], { error }));
    });
  }

  interrupt(reason: unknown): void {
    this.#controller?.abort(reason);
  }

  /** Ends the running turn and drops the waiting inputs, or just the one with `key`. Gives the keys it hit. */
  stop(key?: string): Promise<string[]> {
    const error = new OpenClawError("aborted", "Stopped.");
    const isMeant = (input: { key: string }): boolean => key === undefined || input.key === key;
    return this.use(async (log) => {
      let dropped: string[] = [];
      let stopped: string[] = [];
      await log.append(({ queue, turn }) => {
        dropped = queue.filter(isMeant).map((input) => input.key);
        stopped = turn?.inputs.some(isMeant) ? turn.inputs.map((input) => input.key) : [];
        if (key === undefined || stopped.length > 0) this.interrupt(error);
        return dropped.length > 0 ? [{ type: "inputs_dropped", keys: dropped }] : [];
      });
      this.#settle(resultWithoutTurn(dropped, { error }));
      // No loop is running a turn that a crash left open, so there is nothing to hear the abort.
      if (stopped.length > 0 && !this.#draining) {
        await this.betweenTurns(async () => log.state.turn && this.#settle(await endTurn(log, error)));
      }
      return [...stopped, ...dropped];
    });
  }

  async #open(): Promise<SessionLog> {
    const { services, store, closing } = this.#host;
    const known = await this.#released;
    const log: SessionLog = await SessionLog.open({
      store,
      known,
      clock: services.clock,
      session: this.session,
      signal: closing,
      cwd: async () => (await services.agent(this.session.agentId)).cwd ?? "",
      onEntry: (entry, seq) => this.#emit({ type: "entry", entry, seq }, log),
    });
    log.lost?.addEventListener("abort", () => this.interrupt(log.lost?.reason));
    return log;
  }

  async #release(opening: Promise<SessionLog>): Promise<void> {
    this.#log = undefined;
    const released = opening.then((log) => log.close()).catch(() => undefined);
    this.#released = released;
    const snapshot = await released;
    if (this.#users === 0 && this.#released === released) this.#host.onIdle(this, snapshot);
  }

  #settle(result: TurnResult): void {
    if (result.inputs.length === 0) return;
    this.#host.events.emit({ type: "result", result, session: this.session, inputs: result.inputs });
    for (const key of result.inputs) {
      for (const resolve of this.#waiters.get(key) ?? []) resolve(result);
      this.#waiters.delete(key);
    }
  }

  #emit(happening: Happening, log: SessionLog): void {
    const inputs = log.state.turn?.inputs.map(({ key }) => key) ?? [];
    this.#host.events.emit({ ...happening, session: this.session, inputs });
  }
}
