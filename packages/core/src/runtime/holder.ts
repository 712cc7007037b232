import type { SessionSettings } from "../log/input.js";
import type { Session } from "../sessions/address.js";
import type { SessionStore } from "../storage/session-store.js";
import { accept, type Delivery } from "./acknowledge.js";
import type { Lanes } from "./lanes.js";
import type { Receipt } from "./submit.js";

/**
 * What must not wait for a running turn, and so is done by whoever holds the session.
 * That may be another process, so every argument has to survive JSON.
 */
export interface Holder {
  accept(session: Session, delivery: Delivery): Promise<Receipt>;
  /** Gives the keys that it hit. */
  stop(session: Session, key?: string | null): Promise<string[]>;
  /** Never opens the session, which may be unreadable. */
  stopIfActive(session: Session): Promise<void>;
  configure(session: Session, set: SessionSettings, cleared: string[]): Promise<void>;
  tell(session: Session, text: string, exposedBy?: string | null): Promise<void>;
  /** Sets unfinished work going. */
  resume(session: Session): Promise<void>;
}

/** Does it all in this process. Each method takes its lane before it awaits anything. */
export function holderHere(lanes: Lanes, store: SessionStore): Holder {
  return {
    accept: async (session, delivery) => accept(lanes.of(session), store, delivery),
    stop: async (session, key) => lanes.of(session).stop(key ?? undefined),
    stopIfActive: async (session) => void (await lanes.active(session)?.stop()),
    async configure(session, set, cleared) {
      const change = { ...set, ...Object.fromEntries(cleared.map((name) => [name, undefined])) };
      await lanes
        .of(session)
        .use((log) =>
          log.append(({ settings }) => [{ type: "settings", settings: { ...settings, ...change } }]),
        );
    },
    async tell(session, text, cause) {
      const exposing = cause ? [{ type: "exposed" as const, cause }] : [];
      await lanes.of(session).use((log) => log.append([...exposing, { type: "context", text }]));
    },
    resume: async (session) => lanes.of(session).drain(),
  };
}
