import { OWNER } from "../origin.js";
import type { CallContext } from "../tools/tool.js";

/** A context for trying a tool, policy or extension without a runtime. It also serves as a `Scope`. */
export function callContext(overrides: Partial<CallContext> = {}): CallContext {
  return {
    agentId: "default",
    sessionId: "session",
    sessionKey: "agent:default:main",
    origin: OWNER,
    timeZone: "UTC",
    now: () => new Date(),
    notify: () => {},
    turnId: "turn",
    callId: "call",
    signal: new AbortController().signal,
    inputs: [],
    earlierCalls: [],
    ...overrides,
  };
}
