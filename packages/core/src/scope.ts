import type { Origin } from "./origin.js";

export type Awaitable<T> = T | Promise<T>;

/** Whose conversation an extension is being asked about. */
export interface Scope {
  agentId: string;
  sessionId: string;
  sessionKey: string;
  origin: Origin;
  /** The user's IANA time zone, or `local` for the machine's own. Pass it to `localDay`. */
  timeZone: string;
  now(): Date;
  /** Tells the user, not the model, about a problem. Each text is shown once in a session. */
  notify(text: string): void;
}
