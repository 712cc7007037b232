import type { Exposure } from "./log/exposure.js";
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
  /** These two are there in a turn. The first says whether outside text has entered the session. */
  exposure?(): Exposure | undefined;
  /** Call it before outside text reaches the model. `cause` says in a few words where that text is from. */
  expose?(cause: string): Promise<void>;
}
