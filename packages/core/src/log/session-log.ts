import { digest, leavesWorkOpen, serial } from "@openclaw/internal";
import { describeDamage } from "../sessions/verify.js";
import type { Seq, SessionRef, SessionStore, SessionWriter } from "../storage/session-store.js";
import type { Clock } from "../time.js";
import { encodeEntry } from "./encode.js";
import type { Entry, NewEntry } from "./entries.js";
import { encodeHeader } from "./header.js";
import { readState, type Snapshot } from "./read-state.js";
import { apply, type SessionState } from "./state.js";

export interface LogOptions {
  store: SessionStore;
  clock: Clock;
  session: SessionRef & { sessionKey: string };
  /** The directory that a new transcript's header names. */
  cwd(): Promise<string>;
  /** The state as this process last left it, to save reading it again. */
  known?: Snapshot | undefined;
  signal: AbortSignal;
  onEntry(entry: Entry, seq: Seq): void;
}

/** Entries, or a function that decides on them once every earlier append has been applied. */
type Batch = readonly NewEntry[] | ((state: SessionState) => readonly NewEntry[]);

/** The right to write one session, with the state that its entries fold to. */
export class SessionLog {
  /** What the user should be told about the transcript itself. */
  readonly problems: string[];
  readonly #options: LogOptions;
  readonly #writer: SessionWriter;
  readonly #snapshot: Snapshot;
  readonly #inOrder = serial();
  #failure: { error: unknown } | undefined;

  private constructor(options: LogOptions, writer: SessionWriter, snapshot: Snapshot, damage: string[]) {
    this.problems = [...writer.notices, ...damage];
    this.#options = options;
    this.#writer = writer;
    this.#snapshot = snapshot;
  }

  static async open(options: LogOptions): Promise<SessionLog> {
    const { store, session, signal, known } = options;
    const writer = await store.acquire(session, signal);
    try {
      const snapshot = await readState(store, session, known);
      const damage = snapshot.damaged && snapshot !== known ? await describeDamage(store, session) : [];
      return new SessionLog(options, writer, snapshot, damage);
    } catch (error) {
      await writer.release({ unfinished: leavesWorkOpen(error) });
      throw error;
    }
  }

  /** A log that starts from a state and stores nothing. */
  static scratch(options: LogOptions, state: SessionState): SessionLog {
    const writer: SessionWriter = {
      notices: [],
      append: async (lines) => lines.map(() => 0),
      release: async () => {},
    };
    return new SessionLog(options, writer, { state, lastLine: { seq: 0, text: "" }, damaged: false }, []);
  }

  get state(): SessionState {
    return this.#snapshot.state;
  }

  get lost(): AbortSignal | undefined {
    return this.#writer.lost;
  }

  /** After a failed write we no longer know what the store holds, so this log writes nothing more. */
  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** Resolves once the entries are durable. */
  append(batch: Batch): Promise<void> {
    return this.#inOrder(() => this.#write(batch, true));
  }

  /** For entries that a power cut may take with no harm done. The next `append` makes them durable too. */
  appendUnflushed(batch: Batch): Promise<void> {
    return this.#inOrder(() => this.#write(batch, false));
  }

  /** Tells the user something. A failure to write it surfaces at the next append. */
  notify(text: string, { once }: { once: boolean }): void {
    const isNews = ({ noticed, turn }: SessionState): boolean =>
      !noticed.includes(digest(text)) && !turn?.notices.includes(text);
    this.appendUnflushed((state) => (isNews(state) ? [{ type: "notice", text, once }] : [])).catch(() => {});
  }

  /** Gives the final state, unless a failed write has put it in doubt. */
  close(): Promise<Snapshot | undefined> {
    return this.#inOrder(async () => {
      const { turn, queue } = this.state;
      await this.#writer.release({ unfinished: this.failed || turn !== undefined || queue.length > 0 });
      return this.failed ? undefined : this.#snapshot;
    });
  }

  async #write(batch: Batch, flush: boolean): Promise<void> {
    if (this.#failure) throw this.#failure.error;
    const { clock, session, cwd, onEntry } = this.#options;
    const isNew = this.#snapshot.lastLine === undefined;
    const directory = isNew ? await cwd() : "";
    const time = clock.now();
    let parentId = this.state.tipId;
    const entries = (typeof batch === "function" ? batch(this.state) : batch).map((body) => {
      const entry = { ...body, id: crypto.randomUUID(), parentId, time };
      parentId = entry.id;
      return entry;
    });
    if (entries.length === 0) return;

    const header = isNew
      ? [encodeHeader(session.sessionId, { time, cwd: directory, key: session.sessionKey })]
      : [];
    const lines = [...header, ...entries.map(encodeEntry)];
    const seqs = await this.#writer.append(lines, { flush }).catch((error: unknown) => {
      this.#failure = { error };
      throw error;
    });
    if (isNew) this.state.startedAt = time;
    this.#snapshot.lastLine = { seq: seqs.at(-1) as Seq, text: lines.at(-1) as string };
    entries.forEach((entry, index) => {
      apply(this.state, entry);
      onEntry(entry, seqs[header.length + index] as Seq);
    });
  }
}
