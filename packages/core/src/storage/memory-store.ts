import { untilAborted } from "@openclaw/internal";
import type { SessionRef, SessionStore } from "./session-store.js";

interface Slot extends SessionRef {
  lines: string[];
  updatedAt: number;
  unfinished: boolean;
  released?: Promise<void> | undefined;
}

/** Keeps sessions for the life of the process. */
export function memoryStore(): SessionStore {
  const slots = new Map<string, Slot>();
  const keys = new Map<string, Map<string, string>>();
  const nameOf = (session: SessionRef): string => `${session.agentId}/${session.sessionId}`;
  const linesOf = (session: SessionRef): readonly string[] => slots.get(nameOf(session))?.lines ?? [];
  const keysOf = (agentId: string): Map<string, string> => {
    if (!keys.has(agentId)) keys.set(agentId, new Map());
    return keys.get(agentId) as Map<string, string>;
  };

  return {
    lookup: async (agentId, key) => keysOf(agentId).get(key),
    async bind({ agentId, sessionId }, key, expected) {
      const current = keysOf(agentId).get(key);
      if (current !== undefined && current !== expected) return current;
      keysOf(agentId).set(key, sessionId);
      return sessionId;
    },
    async acquire(session, signal) {
      const slot = slots.get(nameOf(session)) ?? { ...session, lines: [], updatedAt: 0, unfinished: false };
      slots.set(nameOf(session), slot);
      while (slot.released) await untilAborted(slot.released, signal);
      let release = (): void => {};
      slot.released = new Promise((resolve) => {
        release = resolve;
      });
      return {
        notices: [],
        async append(lines) {
          slot.updatedAt = Date.now();
          return lines.map((line) => slot.lines.push(line));
        },
        async release(options) {
          slot.unfinished = options?.unfinished ?? false;
          slot.released = undefined;
          release();
        },
      };
    },
    async *read(session, after = 0) {
      yield* linesOf(session)
        .slice(after)
        .map((text, index) => ({ seq: after + index + 1, text }));
    },
    async *readBackwards(session) {
      const lines = linesOf(session);
      for (let seq = lines.length; seq > 0; seq--) yield { seq, text: lines[seq - 1] as string };
    },
    async list(agentId) {
      const keyOf = new Map([...keysOf(agentId)].map(([key, sessionId]) => [sessionId, key]));
      return [...slots.values()]
        .filter((slot) => slot.agentId === agentId && slot.lines.length > 0)
        .map(({ sessionId, updatedAt, lines }) => ({
          sessionId,
          key: keyOf.get(sessionId),
          updatedAt,
          bytes: lines.reduce((sum, line) => sum + line.length + 1, 0),
        }));
    },
    async remove(session) {
      const slot = slots.get(nameOf(session));
      if (slot) slot.lines = [];
      const bound = keysOf(session.agentId);
      for (const [key, sessionId] of bound) if (sessionId === session.sessionId) bound.delete(key);
    },
    unfinished: async () =>
      [...slots.values()]
        .filter((slot) => slot.unfinished && !slot.released)
        .map(({ agentId, sessionId }) => ({ agentId, sessionId })),
  };
}
