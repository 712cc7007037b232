import { OpenClawError } from "../errors.js";
import { readState, type Snapshot } from "../log/read-state.js";
import type { SessionState } from "../log/state.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { SessionRef } from "../storage/session-store.js";
import { Lane, type LaneHost } from "./lane.js";

/** Idle sessions whose state stays in memory, so that their next turn need not read it again. */
const REMEMBERED_SESSIONS = 64;

/** The sessions that this process is working on. */
export class Lanes {
  readonly #host: LaneHost;
  readonly #closing = new AbortController();
  readonly #active = new Map<string, Lane>();
  readonly #idle = new Map<string, Snapshot>();
  #onAllIdle: (() => void) | undefined;

  constructor(host: Omit<LaneHost, "closing" | "onIdle">) {
    this.#host = {
      ...host,
      closing: this.#closing.signal,
      onIdle: (lane, snapshot) => this.#retire(lane, snapshot),
    };
  }

  /** Use the lane at once, without awaiting in between: an idle one is forgotten. */
  of(session: Session): Lane {
    this.#closing.signal.throwIfAborted();
    const name = nameOf(session);
    const lane = this.#active.get(name) ?? new Lane(this.#host, session, this.#idle.get(name));
    this.#idle.delete(name);
    this.#active.set(name, lane);
    lane.session = session;
    return lane;
  }

  active(session: SessionRef): Lane | undefined {
    return this.#active.get(nameOf(session));
  }

  /** Reads a session's state without waiting for whoever holds it. Do not change or keep it. */
  async peek(session: SessionRef): Promise<SessionState> {
    return (await readState(this.#host.store, session, this.#idle.get(nameOf(session)))).state;
  }

  /** Gives running turns `graceMs` to end, then stops them where they are. They resume at the next start. */
  async close(graceMs: number): Promise<void> {
    const reason = new OpenClawError(
      "shutting_down",
      "The runtime is shutting down. Saved inputs are answered when it is back.",
    );
    this.#closing.abort(reason);
    if (this.#active.size === 0) return;
    const timer = setTimeout(() => {
      for (const lane of this.#active.values()) lane.interrupt(reason);
    }, graceMs);
    await new Promise<void>((resolve) => {
      this.#onAllIdle = resolve;
    });
    clearTimeout(timer);
  }

  #retire(lane: Lane, snapshot: Snapshot | undefined): void {
    const name = nameOf(lane.session);
    this.#active.delete(name);
    if (snapshot) this.#idle.set(name, snapshot);
    const [oldest] = this.#idle.keys();
    if (oldest && this.#idle.size > REMEMBERED_SESSIONS) this.#idle.delete(oldest);
    if (this.#active.size === 0) this.#onAllIdle?.();
  }
}
