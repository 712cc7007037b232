import { carryOf } from "../log/state.js";
import { modelRef } from "../model/model.js";
import type { Origin } from "../origin.js";
import type { Engine } from "../runtime/engine.js";
import type { Agent } from "../turn/context.js";
import { resolveModel } from "../turn/models.js";
import type { Address, Session } from "./address.js";
import { hasExpired } from "./expiry.js";
import { findSession, startSession } from "./resolve.js";
import { unansweredNotes } from "./unanswered.js";

const TRIGGERS = ["/new", "/reset"];

/** Starts the conversation at an address afresh. The old one stays on record. */
export async function resetSession(engine: Engine, address: Address): Promise<Session> {
  const { store, lanes, holder } = engine;
  const old = await findSession(store, address);
  if (old) await holder.stopIfActive(old);
  if (old) await announceReset(engine, old);
  if (!old || address.sessionId === undefined) return startSession(store, address, old?.sessionId);

  // Whoever names a session by its id will name it so again, so this transcript has to go on.
  await lanes.of(old).stop();
  await lanes.of(old).betweenTurns(({ log }) =>
    log.append((state) => {
      const fresh = { prompt: undefined, rules: [], noticed: [], startedAt: engine.services.clock.now() };
      const carry = { ...carryOf(state), ...fresh, lastInteractionAt: undefined, exposure: undefined };
      return [{ type: "checkpoint", summary: "", firstKeptId: undefined, tokensBefore: 0, carry }];
    }),
  );
  return old;
}

export function isResetTrigger(agent: Agent, text: string): boolean {
  const [word = ""] = text.trim().split(/\s/, 1);
  const triggers = [...TRIGGERS, ...(agent.resetTriggers ?? [])];
  return triggers.some((trigger) => trigger.toLowerCase() === word.toLowerCase());
}

/** Handles `/new` and its like. What follows the word is the owner's choice of model, or else the first message. */
export async function resetByTrigger(
  engine: Engine,
  agent: Agent,
  address: Address,
  text: string,
  origin: Origin,
): Promise<{ session: Session; rest: string; reply: string }> {
  const rest = text.trim().replace(/^\S+\s*/, "");
  const model = origin.sender === "owner" ? namedModel(agent, rest) : undefined;
  const session = await resetSession(engine, address);
  if (!model) return { session, rest, reply: "Started a new session." };
  await engine.lanes.of(session).use((log) => log.append([{ type: "settings", settings: { model } }]));
  return { session, rest: "", reply: `Started a new session with ${model}.` };
}

export async function renewIfExpired(
  engine: Engine,
  agent: Agent,
  address: Address,
  session: Session,
  origin: Origin,
): Promise<Session> {
  const rule =
    origin.source === "user" && address.sessionId === undefined ? agent.resetRule?.(origin) : undefined;
  if (!rule) return session;
  const state = await engine.lanes.peek(session);
  if (!hasExpired(state, rule, engine.services.clock.now(), agent.timeZone)) return session;
  await announceReset(engine, session);
  const notes = unansweredNotes(state.history);
  const renewed = await startSession(engine.store, address, session.sessionId);
  for (const note of notes) await engine.holder.tell(renewed, note, state.exposure?.cause);
  return renewed;
}

function namedModel(agent: Agent, text: string): string | undefined {
  try {
    return /^\S+$/.test(text) ? modelRef(resolveModel(agent, text)) : undefined;
  } catch {
    return undefined;
  }
}

/** Starting afresh is a way out of trouble, so it works even when an extension or the whole agent does not. */
async function announceReset({ services }: Engine, session: Session): Promise<void> {
  const agent = await (async () => services.agent(session.agentId))().catch(() => undefined);
  await Promise.allSettled((agent?.extensions ?? []).map(async ({ beforeReset }) => beforeReset?.(session)));
}
