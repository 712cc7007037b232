import { OpenClawError } from "../errors.js";
import type { Delivery } from "../runtime/acknowledge.js";
import { type Holder, holderHere } from "../runtime/holder.js";
import type { Lanes } from "../runtime/lanes.js";
import type { Receipt } from "../runtime/submit.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { SessionRef, SessionStore, SessionWriter } from "../storage/session-store.js";
import { type ErrandName, Errands } from "./errands.js";
import { OpenInputs } from "./open-inputs.js";
import type { Peers } from "./peers.js";
import { SharedEvents } from "./shared-events.js";

const SWEEP_MS = 500;
const DRAIN_CHECK_MS = 20;

/** A runtime's part among its peers. Turns know nothing of it: it stands in for the store, events and holder. */
export class Sharing {
  readonly store: SessionStore;
  readonly events: SharedEvents;
  readonly #peers: Peers;
  readonly #resume: (session: SessionRef) => Promise<void>;
  readonly #claimed = new Map<string, SessionWriter>();
  readonly #open: OpenInputs;
  readonly #closing = new AbortController();
  /** Sessions whose results may have gone unheard. */
  readonly #doubtful = new Map<string, Session>();
  #lanes: Lanes | undefined;
  #gaps = 0;
  #handingOver = 0;
  #serving = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(peers: Peers, store: SessionStore, resume: (session: SessionRef) => Promise<void>) {
    this.#peers = peers;
    this.#resume = resume;
    this.events = new SharedEvents(peers);
    this.#open = new OpenInputs(store, this.events);
    this.store = {
      lookup: (...args) => store.lookup(...args),
      bind: (...args) => store.bind(...args),
      read: (...args) => store.read(...args),
      readBackwards: (session) => store.readBackwards(session),
      list: (...args) => store.list(...args),
      remove: (session) => store.remove(session),
      unfinished: () => store.unfinished(),
      acquire: async (session, signal) => {
        const writer = this.#claimed.get(nameOf(session));
        this.#claimed.delete(nameOf(session));
        return writer ?? store.acquire(session, signal);
      },
    };
    peers.onGap(() => {
      this.#gaps++;
      for (const session of this.#open.sessions()) this.#doubtful.set(nameOf(session), session);
      this.#sweepSoon();
    });
  }

  holder(lanes: Lanes): Holder {
    this.#lanes = lanes;
    const errands = new Errands(this.#peers, lanes, holderHere(lanes, this.store), this.#claimed);
    const routed =
      <Value>(name: ErrandName) =>
      (session: Session, ...args: unknown[]): Promise<Value> =>
        errands.run(name, session, args, this.#closing.signal) as Promise<Value>;
    return {
      accept: (session, delivery) => this.#accept(session, delivery, routed("accept")),
      stop: routed("stop"),
      stopIfActive: routed("stopIfActive"),
      configure: routed("configure"),
      tell: routed("tell"),
      resume: routed("resume"),
    };
  }

  /** From now on, takes up any session that is left unfinished. Gives those that are so already. */
  async start(): Promise<SessionRef[]> {
    this.#serving = true;
    this.#sweepSoon();
    return this.#peers.connected ? this.store.unfinished().catch(() => []) : [];
  }

  /** Closes the lanes too. Those who wait here for a turn elsewhere get the same grace as those who wait for one here. */
  async close(graceMs: number): Promise<void> {
    const reason = new OpenClawError(
      "shutting_down",
      "This gateway is shutting down. Saved inputs are answered by another, or when it is back.",
    );
    const end = performance.now() + graceMs;
    const whileSo = async (check: () => boolean): Promise<void> => {
      while (check() && performance.now() < end)
        await new Promise((resolve) => setTimeout(resolve, DRAIN_CHECK_MS));
    };
    // An input that is on its way to its holder is seen there first.
    await whileSo(() => this.#handingOver > 0);
    this.#closing.abort(reason);
    await this.#lanes?.close(Math.max(0, end - performance.now()));
    await whileSo(() => this.#open.hasWaiters && this.#peers.others().length > 0);
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#open.abandon(reason);
  }

  /** The result is awaited apart from any lane, because the turn may end in another process than it began in. */
  async #accept(
    session: Session,
    delivery: Delivery,
    handOver: (session: Session, delivery: Delivery) => Promise<Pick<Receipt, "status">>,
  ): Promise<Receipt> {
    this.#closing.signal.throwIfAborted();
    const { key } = delivery.arrival;
    const gaps = this.#gaps;
    const { result, cancel } = this.#open.wait(session, key);
    this.#handingOver++;
    try {
      const { status } = await handOver(session, delivery);
      const past = status === "duplicate" ? await this.#open.resultInLog(session, key) : undefined;
      if (past) cancel();
      else this.#open.expect(session, key);
      if (gaps !== this.#gaps) this.#doubtful.set(nameOf(session), session);
      this.#sweepSoon();
      return { session, key, status, done: past ? Promise.resolve(past) : result };
    } catch (error) {
      cancel();
      throw error;
    } finally {
      this.#handingOver--;
    }
  }

  #sweepSoon(): void {
    if (this.#timer || this.#closed) return;
    // Uneven, so that the sessions of a dead process do not always fall to the same survivor.
    this.#timer = setTimeout(
      async () => {
        await this.#sweep().catch(() => {});
        this.#timer = undefined;
        if (this.#serving || this.#open.hasWaiters || this.#doubtful.size > 0) this.#sweepSoon();
      },
      SWEEP_MS * (0.5 + Math.random()),
    );
  }

  /** Whatever fails here is still there to be found by the next sweep. */
  async #sweep(): Promise<void> {
    const isMine = (session: SessionRef): boolean => this.#serving || this.#open.isAwaited(session);
    for (const session of this.#closing.signal.aborted ? [] : await this.store.unfinished()) {
      if (isMine(session)) await this.#resume(session).catch(() => {});
    }
    for (const [name, session] of [...this.#doubtful]) {
      // A lane here is about to tell its own results, in full.
      if (this.#lanes?.active(session)?.inUse) continue;
      const gaps = this.#gaps;
      const isDone = await this.#open.recover(session).then(
        () => true,
        () => false,
      );
      if (isDone && gaps === this.#gaps) this.#doubtful.delete(name);
    }
  }
}
