import { decodeEntry } from "../log/decode.js";
import type { Entry } from "../log/entries.js";
import type { TurnResult } from "../log/turn-result.js";
import type { Session } from "../sessions/address.js";
import type { Seq, SessionRef, SessionStore, StoredLine } from "../storage/session-store.js";
import type { Streamed } from "../turn/context.js";

export interface StoredEntry {
  seq: Seq;
  entry: Entry;
}

/** `result` is the last word on some inputs, whether a turn answered them or not. */
export type Happening = ({ type: "entry" } & StoredEntry) | Streamed | { type: "result"; result: TurnResult };

export type RuntimeEvent = Happening & {
  session: Session;
  /** The keys of the inputs that the running turn is answering. Empty outside a turn, and when catching up. */
  inputs: readonly string[];
};

export type Listener = (event: RuntimeEvent) => void;

export class Events {
  readonly #listeners = new Set<Listener>();

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: RuntimeEvent): void {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch {
        // Whatever goes wrong with a caller, the turn it is watching goes on.
      }
    }
  }

  /** Gives the entries after `after`, then live events, with no gap and no entry twice. */
  async follow(store: SessionStore, session: Session, after: Seq, listener: Listener): Promise<() => void> {
    let last = after;
    let held: RuntimeEvent[] | undefined = [];
    const deliver = (event: RuntimeEvent): void => {
      if (event.type === "entry" && event.seq <= last) return;
      if (event.type === "entry") last = event.seq;
      listener(event);
    };
    const stop = this.subscribe((event) => {
      if (!isSameSession(event.session, session)) return;
      if (held) held.push(event);
      else deliver(event);
    });
    try {
      for await (const stored of entriesOf(store.read(session, after))) {
        deliver({ type: "entry", ...stored, session, inputs: [] });
      }
    } catch (error) {
      stop();
      throw error;
    }
    held.forEach(deliver);
    held = undefined;
    return stop;
  }
}

/** The readable entries among some lines. Reporting the others is the job of `sessions/verify`. */
export async function* entriesOf(lines: AsyncIterable<StoredLine>): AsyncGenerator<StoredEntry> {
  for await (const { seq, text } of lines) {
    const entry = decodeEntry(text);
    if (entry && entry.type !== "damaged") yield { seq, entry };
  }
}

function isSameSession(a: SessionRef, b: SessionRef): boolean {
  return a.agentId === b.agentId && a.sessionId === b.sessionId;
}
