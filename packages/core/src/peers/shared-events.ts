import { inBackgroundAfter } from "@openclaw/internal";
import { Events, entriesOf, type Listener, type RuntimeEvent } from "../runtime/events.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { Seq, SessionStore } from "../storage/session-store.js";
import { forgetLater } from "./errands.js";
import type { Peers } from "./peers.js";

const RETRY_MS = 1000;

type ResultEvent = Extract<RuntimeEvent, { type: "result" }>;

/** The events of every process that shares the storage. */
export class SharedEvents extends Events {
  readonly #peers: Peers;
  /** Results that were read from the log, in case the message that tells of them was only late. */
  readonly #recovered = new Set<string>();

  constructor(peers: Peers) {
    super();
    this.#peers = peers;
    peers.listen<RuntimeEvent>("event", (event) => {
      if (event.type === "result" && this.#recovered.has(idOf(event))) return;
      this.#tellHere({ ...event, remote: true });
    });
  }

  override emit(event: RuntimeEvent): void {
    if (concernsOthers(event)) this.#peers.publish("event", event);
    this.#tellHere(event);
  }

  /** A reply that its gateway's death broke off is void. */
  #tellHere(event: RuntimeEvent): void {
    const { session, inputs } = event;
    if (event.type === "entry" && event.entry.type === "turn_resumed" && this.replySoFar(session))
      super.emit({ type: "retract", session, inputs });
    super.emit(event);
  }

  /** Tells this process alone of a result that it did not hear. */
  emitRecovered(event: ResultEvent): void {
    const id = idOf(event);
    this.#recovered.add(id);
    forgetLater(() => this.#recovered.delete(id));
    super.emit({ ...event, remote: true });
  }

  /** Messages get lost, and those of two holders can cross. An entry that skips its parent sends us to the log. */
  override async follow(
    store: SessionStore,
    session: Session,
    after: Seq,
    listener: Listener,
  ): Promise<() => void> {
    let last = after;
    let tipId: string | undefined;
    let stopped = false;
    /** While the log is being read, what has come meanwhile. A `gap` asks for another reading. */
    let held: (RuntimeEvent | "gap")[] | undefined = [];

    const give = (event: RuntimeEvent): void => {
      if (stopped || (event.type === "entry" && event.seq <= last)) return;
      if (event.type === "entry") [last, tipId] = [event.seq, event.entry.id];
      try {
        listener(event);
      } catch {
        // As with any subscriber, its failure is its own.
      }
    };
    const skips = (event: RuntimeEvent): boolean =>
      event.type === "entry" && event.seq > last && event.entry.parentId !== tipId;
    const readLog = async (before = Infinity): Promise<void> => {
      for await (const stored of entriesOf(store.read(session, last))) {
        if (stored.seq >= before) break;
        give({ type: "entry", ...stored, session, inputs: [] });
      }
    };
    const workOff = async (line: (RuntimeEvent | "gap")[]): Promise<void> => {
      for (let next = line[0]; next && !stopped; next = line[0]) {
        try {
          if (next === "gap") await readLog();
          else if (next.type === "entry" && skips(next)) await readLog(next.seq);
          if (next !== "gap") give(next);
          line.shift();
        } catch {
          await new Promise<void>((resolve) => inBackgroundAfter(RETRY_MS, resolve));
        }
      }
      held = undefined;
    };
    const hear = (event: RuntimeEvent | "gap"): void => {
      if (held) held.push(event);
      else if (event !== "gap" && !skips(event)) give(event);
      else {
        held = [event];
        void workOff(held);
      }
    };

    const stops = [
      this.subscribe((event) => nameOf(event.session) === nameOf(session) && hear(event)),
      this.#peers.onGap(() => hear("gap")),
    ];
    const stop = (): void => {
      stopped = true;
      for (const one of stops) one();
    };
    await readLog().catch((error: unknown) => {
      stop();
      throw error;
    });
    // The deltas so far are all in one.
    held = held.filter((event) => event === "gap" || event.type === "entry" || event.type === "result");
    const soFar = this.replySoFar(session);
    if (soFar) held.push(soFar);
    await workOff(held);
    return stop;
  }
}

function concernsOthers(event: RuntimeEvent): boolean {
  // These are bulky, and nothing shows them. A follower reads them from the log.
  return event.type !== "entry" || (event.entry.type !== "prompt" && event.entry.type !== "tools");
}

function idOf({ session, inputs }: ResultEvent): string {
  return JSON.stringify([nameOf(session), inputs[0]]);
}
