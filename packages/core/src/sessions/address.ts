import { OpenClawError } from "../errors.js";
import type { SessionRef } from "../storage/session-store.js";

/** Names a session. With neither key nor id it is the agent's main session. */
export interface Target {
  agentId?: string | undefined;
  /** Either whole, as `agent:<agentId>:<name>`, or the name alone. */
  sessionKey?: string | undefined;
  sessionId?: string | undefined;
}

export interface Session extends SessionRef {
  /** A session that no key points at answers to `agent:<agentId>:session:<sessionId>`. */
  sessionKey: string;
}

/** A checked target. `sessionId` is set when it names one transcript, not whichever a key points at. */
export interface Address {
  agentId: string;
  sessionKey: string;
  sessionId: string | undefined;
}

const AGENT_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;
/** No dots: they would let an id pose as a path, or as another session's archive. */
const SESSION_ID = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;
const MAX_KEY_CHARS = 512;

export function checkAgentId(id: string): string {
  if (AGENT_ID.test(id.toLowerCase())) return id.toLowerCase();
  throw new OpenClawError(
    "invalid_agent_id",
    `${JSON.stringify(id)} is not a valid agent id. Use up to 64 of a-z, 0-9, "-" and "_".`,
  );
}

export function checkSessionId(id: string): string {
  if (SESSION_ID.test(id.normalize())) return id.normalize();
  throw new OpenClawError(
    "invalid_session_id",
    `${JSON.stringify(id)} is not a valid session id. Use up to 64 letters, digits, "-" and "_".`,
  );
}

export function keyOfId({ agentId, sessionId }: SessionRef): string {
  return `agent:${agentId}:session:${sessionId}`;
}

export function addressOf(target: Target, defaultAgentId: string): Address {
  const key = target.sessionKey?.trim().normalize() || "main";
  if (key.length > MAX_KEY_CHARS) {
    throw new OpenClawError(
      "invalid_session_key",
      `A session key may have at most ${MAX_KEY_CHARS} characters.`,
    );
  }
  const [, owner, name = key] = /^agent:([^:]*):(.+)$/is.exec(key) ?? [];
  const agentId = checkAgentId(target.agentId ?? owner ?? defaultAgentId);
  if (owner !== undefined && owner.toLowerCase() !== agentId) {
    throw new OpenClawError(
      "invalid_session_key",
      `The session "${key}" does not belong to agent "${agentId}". Name one or the other.`,
    );
  }
  const id = target.sessionId ?? /^session:(.*)$/s.exec(name)?.[1];
  if (id === undefined) return { agentId, sessionKey: `agent:${agentId}:${name}`, sessionId: undefined };
  const sessionId = checkSessionId(id);
  return { agentId, sessionKey: keyOfId({ agentId, sessionId }), sessionId };
}

/** Tells sessions apart in a map. */
export function nameOf({ agentId, sessionId }: SessionRef): string {
  return `${agentId}/${sessionId}`;
}
