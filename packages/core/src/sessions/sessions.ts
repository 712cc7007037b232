import { compact } from "../compaction/compact.js";
import { contextTokens } from "../compaction/window.js";
import { OpenClawError } from "../errors.js";
import type { SessionSettings } from "../log/input.js";
import { modelRef } from "../model/model.js";
import { OWNER } from "../origin.js";
import type { Engine } from "../runtime/engine.js";
import { entriesOf, type StoredEntry } from "../runtime/events.js";
import type { Seq } from "../storage/session-store.js";
import { prepare } from "../turn/lifecycle.js";
import { resolveModel } from "../turn/models.js";
import { keyOfId, type Session, type Target } from "./address.js";
import { forkSession } from "./fork.js";
import { infoOf, type SessionInfo } from "./info.js";
import { resetSession } from "./reset.js";
import { findOrStartSession, findSession, requireSession } from "./resolve.js";

export interface ListedSession extends Session {
  updatedAt: number;
  bytes: number;
}

/** Looking after sessions, as opposed to talking in them. Reading never waits for a running turn. */
export interface Sessions {
  /** Newest first. A caller that needs only some says how many, and gets at least those. */
  list(agentId: string, newest?: number): Promise<ListedSession[]>;
  /** Undefined for a key that has no session yet. */
  find(target: Target): Promise<Session | undefined>;
  /** Like `find`, but gives a key that has no session a new, empty one. */
  open(target: Target): Promise<Session>;
  /** Like `find`, but throws `session_not_found` unless the session has a transcript. */
  require(target: Target): Promise<Session>;
  inspect(session: Session): Promise<SessionInfo>;
  /** Every entry in the order written, from after a sequence number. */
  entries(session: Session, after?: Seq): AsyncIterable<StoredEntry>;
  entriesBackwards(session: Session): AsyncIterable<StoredEntry>;
  /** Changes the settings given. Undefined clears one. */
  configure(target: Target, change: SessionSettings): Promise<Session>;
  /** Tells the model something with its next request, without starting a turn. `exposedBy` is as for an input. */
  tell(target: Target, text: string, exposedBy?: string): Promise<void>;
  /** Summarises older history, after any running turn. Gives undefined when there is too little of it. */
  compact(target: Target, focus?: string): Promise<{ tokensBefore: number; tokensAfter: number } | undefined>;
  reset(target: Target): Promise<Session>;
  /** Copies a session to a key or id of the same agent, or to a new id. */
  fork(target: Target, to?: Omit<Target, "agentId">): Promise<Session>;
  delete(target: Target): Promise<Session>;
}

export function sessionsOf(engine: Engine): Sessions {
  const { store, lanes, holder, services, addressOf } = engine;
  const require = async (target: Target): Promise<Session> => requireSession(store, await addressOf(target));
  const open = async (target: Target): Promise<Session> => findOrStartSession(store, await addressOf(target));

  return {
    open,
    require,
    find: async (target) => findSession(store, await addressOf(target)),
    inspect: async (session) => infoOf(session, await lanes.peek(session)),
    entries: (session, after) => entriesOf(store.read(session, after)),
    entriesBackwards: (session) => entriesOf(store.readBackwards(session)),
    reset: async (target) => resetSession(engine, await addressOf(target)),

    async list(agentId, newest) {
      return (await store.list(agentId, newest))
        .map(({ key, ...rest }) => ({ ...rest, agentId, sessionKey: key ?? keyOfId({ agentId, ...rest }) }))
        .sort((a, b) => b.updatedAt - a.updatedAt);
    },

    async configure(target, change) {
      const agent = await services.agent((await addressOf(target)).agentId);
      const checked = change.model
        ? { ...change, model: modelRef(resolveModel(agent, change.model)) }
        : change;
      const session = await open(target);
      const cleared = Object.entries(checked).flatMap(([name, value]) => (value === undefined ? name : []));
      await holder.configure(session, checked, cleared);
      return session;
    },

    async tell(target, text, exposedBy) {
      await holder.tell(await open(target), text, exposedBy);
    },

    async compact(target, focus) {
      return lanes.of(await open(target)).betweenTurns(async (stage) => {
        const { state } = stage.log;
        if (state.turn)
          throw new OpenClawError("turn_open", "A turn was cut short here. Send a message, or /stop, first.");
        const tokensBefore = contextTokens(state);
        const context = await prepare(stage, state.audience ?? OWNER, () => {});
        return (await compact(context, focus))
          ? { tokensBefore, tokensAfter: contextTokens(state) }
          : undefined;
      });
    },

    async fork(target, to = {}) {
      const source = await require(target);
      const place = to.sessionKey || to.sessionId ? to : { sessionId: crypto.randomUUID() };
      return forkSession(engine, source, await addressOf({ ...place, agentId: source.agentId }));
    },

    async delete(target) {
      const session = await require(target);
      await holder.stopIfActive(session);
      // Taken straight from the store, so that a session we cannot read can still be deleted.
      const writer = await store.acquire(session, new AbortController().signal);
      await store.remove(session).finally(() => writer.release());
      return session;
    },
  };
}
