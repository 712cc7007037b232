export interface SessionRef {
  agentId: string;
  sessionId: string;
}

/** A line's position. It grows with each line of a session, though not by ones. */
export type Seq = number;

export interface StoredLine {
  seq: Seq;
  /** One JSON object, unless the line is damaged. A store never looks inside. */
  text: string;
}

export interface StoredSession {
  sessionId: string;
  /** The key that points here now, if any does. */
  key: string | undefined;
  updatedAt: number;
  bytes: number;
}

export interface SessionWriter {
  /** What the store had to mend in order to open the session, for the user to read. */
  readonly notices: readonly string[];
  /** For a store that can take a session away from a living holder: fires once this writer is of no more use. */
  readonly lost?: AbortSignal;
  /**
   * Durable once resolved. After a crash some prefix of the lines is there, each one whole.
   * With `flush: false` they need only outlive the process, until the next ordinary append.
   */
  append(lines: readonly string[], options?: { flush?: boolean }): Promise<Seq[]>;
  /** With `unfinished`, the session is listed by `unfinished()` until a later writer releases it without. */
  release(options?: { unfinished?: boolean }): Promise<void>;
}

/** Append-only lines by session, and keys that point at sessions. Agents share nothing. */
export interface SessionStore {
  lookup(agentId: string, key: string): Promise<string | undefined>;
  /** Points a key at a session if it still points at `expected`. Gives whatever it points at afterwards. */
  bind(session: SessionRef, key: string, expected: string | undefined): Promise<string>;
  /** Waits until nobody else, in any process, holds the session. A dead holder does not count. */
  acquire(session: SessionRef, signal: AbortSignal): Promise<SessionWriter>;
  /** Oldest first. A session that does not exist has no lines. */
  read(session: SessionRef, after?: Seq): AsyncIterable<StoredLine>;
  /** Newest first, at a cost that depends only on how far the caller reads. */
  readBackwards(session: SessionRef): AsyncIterable<StoredLine>;
  /** In any order. Given `newest`, a store may leave out all but that many of the newest. */
  list(agentId: string, newest?: number): Promise<StoredSession[]>;
  /** Takes the session out of use, with any key that points at it. The caller holds its writer. */
  remove(session: SessionRef): Promise<void>;
  /** Sessions whose last writer died, or left work undone. */
  unfinished(): Promise<SessionRef[]>;
}
