import type { SessionRef, SessionStore } from "@openclaw/core";

/** The store as the runtime gets it: `check` comes before each turn, since what it looks at may change at any time. */
export function guarded(store: SessionStore, check: (session?: SessionRef) => Promise<void>): SessionStore {
  return {
    lookup: (...args) => store.lookup(...args),
    read: (...args) => store.read(...args),
    readBackwards: (session) => store.readBackwards(session),
    list: (...args) => store.list(...args),
    remove: (session) => store.remove(session),
    unfinished: () => store.unfinished(),
    bind: (...args) => check().then(() => store.bind(...args)),
    acquire: (session, signal) => check(session).then(() => store.acquire(session, signal)),
  };
}
