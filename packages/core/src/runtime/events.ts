import { decodeEntry } from "../log/decode.js";
import type { Entry } from "../log/entries.js";
import type { TurnResult } from "../log/turn-result.js";
import { nameOf, type Session } from "../sessions/address.js";
import type { Seq, SessionStore, StoredLine } from "../storage/session-store.js";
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
  /** Set when it happened in another process that shares the storage. */
  remote?: true;
};

export type Listener = (event: RuntimeEvent) => void;

export class Events {
  readonly #listeners = new Set<Listener>();
  /** By session, the reply that is streaming, as one delta. */
  readonly #streaming = new Map<string, Extract<RuntimeEvent, { type: "delta" }>>();

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(event: RuntimeEvent): void {
    this.#track(event);
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch {
        // Whatever goes wrong with a caller, the turn it is watching goes on.
      }
    }
  }

  /** Gives the entries after `after`, any reply so far, then live events, with no gap and no entry twice. */
  async follow(store: SessionStore, session: Session, after: Seq, listener: Listener): Promise<() => void> {
    let last = after;
    let held: RuntimeEvent[] | undefined = [];
    const deliver = (event: RuntimeEvent): void => {
      if (event.type === "entry" && event.seq <= last) return;
      if (event.type === "entry") last = event.seq;
      listener(event);
    };
    const stop = this.subscribe((event) => {
      if (nameOf(event.session) !== nameOf(session)) return;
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
    for (const event of held) if (event.type === "entry" || event.type === "result") deliver(event);
    held = undefined;
    const soFar = this.replySoFar(session);
    if (soFar) deliver(soFar);
    return stop;
  }

  protected replySoFar(session: Session): RuntimeEvent | undefined {
    return this.#streaming.get(nameOf(session));
  }

  #track(event: RuntimeEvent): void {
    const name = nameOf(event.session);
    const soFar = this.#streaming.get(name);
    const endsTurn = event.type === "result" && event.inputs.includes(soFar?.inputs[0] ?? "");
    if (event.type === "delta" && event.kind === "text") {
      this.#streaming.set(name, { ...event, text: (soFar?.text ?? "") + event.text });
    } else if (
      endsTurn ||
      event.type === "retract" ||
      (event.type === "entry" && event.entry.type === "assistant")
    ) {
      this.#streaming.delete(name);
    }
  }
}

/** The readable entries among some lines. Reporting the others is the job of `sessions/verify`. */
export async function* entriesOf(lines: AsyncIterable<StoredLine>): AsyncGenerator<StoredEntry> {
  for await (const { seq, text } of lines) {
    const entry = decodeEntry(text);
    if (entry && entry.type !== "damaged") yield { seq, entry };
  }
}
