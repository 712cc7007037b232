import type { SessionRef, SessionWriter } from "../storage/session-store.js";

/** The processes that share one storage. Messages only make things quick: what matters is also stored. */
export interface Peers {
  /** This process, for as long as it runs. */
  readonly id: string;
  /** False while the storage cannot be reached. */
  readonly connected: boolean;
  /** The time by the one clock that all of them use. */
  now(): number;
  /** Begins to hear the others, as `claim` also does. It rejects if the first try fails, and goes on trying. */
  join(): Promise<void>;
  others(): string[];
  /** Like `SessionStore.acquire`, but never waits. If another process has the session, gives its id. */
  claim(session: SessionRef): Promise<{ writer: SessionWriter } | { holder: string }>;
  /** Tells all the others, in order. The message has to survive JSON, and may be of any size. */
  publish(topic: string, message: unknown): void;
  /** Gives a function that stops listening. */
  listen<Message>(topic: string, listener: (message: Message, from: string) => void): () => void;
  /** Called whenever messages may have been lost: after a reconnection, a hole in a sequence, or a death. */
  onGap(listener: () => void): () => void;
  /**
   * Has `start` running in one of the processes that ask for this duty, and in another when that one goes.
   * `start` gives the way to stop it. A process that was frozen wakes before it is stopped, so it asks `isMine`
   * before each effect that no write fences.
   */
  lead(duty: string, start: (isMine: () => boolean) => Promise<() => Promise<void>>): () => Promise<void>;
}
