import { OpenClawError } from "../errors.js";
import { readHeader } from "../log/header.js";
import type { SessionStore } from "../storage/session-store.js";
import type { Address, Session } from "./address.js";

/** The session at an address. Undefined for a key that points nowhere yet. */
export async function findSession(store: SessionStore, address: Address): Promise<Session | undefined> {
  const { agentId, sessionKey, sessionId } = address;
  if (sessionId === undefined) {
    const found = await store.lookup(agentId, sessionKey);
    return found === undefined ? undefined : { agentId, sessionKey, sessionId: found };
  }
  const key = (await readHeader(store, { agentId, sessionId }))?.key;
  const isCurrent = key !== undefined && (await store.lookup(agentId, key)) === sessionId;
  return { agentId, sessionId, sessionKey: isCurrent ? key : sessionKey };
}

export async function requireSession(store: SessionStore, address: Address): Promise<Session> {
  const session = await findSession(store, address);
  if (session) for await (const _ of store.read(session)) return session;
  throw new OpenClawError(
    "session_not_found",
    `Agent "${address.agentId}" has no session "${address.sessionId ?? address.sessionKey}". ` +
      "`openclaw sessions` lists the ones it has.",
  );
}

export async function findOrStartSession(store: SessionStore, address: Address): Promise<Session> {
  return (await findSession(store, address)) ?? startSession(store, address, undefined);
}

/** Points a key at a new session. If another process got there first, its session is as good. */
export async function startSession(
  store: SessionStore,
  { agentId, sessionKey }: Address,
  previousId: string | undefined,
): Promise<Session> {
  const sessionId = await store.bind({ agentId, sessionId: crypto.randomUUID() }, sessionKey, previousId);
  return { agentId, sessionKey, sessionId };
}
