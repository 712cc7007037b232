import { OpenClawError } from "../errors.js";
import type { Input, QueueMode } from "../log/input.js";
import type { SessionState } from "../log/state.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import { textOf } from "../model/messages.js";
import type { Session } from "../sessions/address.js";
import { checkAudience } from "../sessions/audience.js";
import type { SessionStore } from "../storage/session-store.js";
import type { Agent } from "../turn/context.js";
import type { Engine } from "./engine.js";
import { entriesOf } from "./events.js";
import type { Lane } from "./lane.js";
import type { Receipt } from "./submit.js";

const DEFAULT_QUEUE_CAP = 20;

/** An input whose queue mode may still be the session's to choose. */
export type Arrival = Omit<Input, "mode"> & { mode: QueueMode | undefined };

/** An arrival with what its agent has to say about queueing. */
export interface Delivery {
  arrival: Arrival;
  usualMode: QueueMode;
  queueCap: number;
}

/** Makes an input durable and sets the session going. Once this resolves, the input will be answered. */
export function acknowledge(
  engine: Engine,
  agent: Agent,
  session: Session,
  arrival: Arrival,
): Promise<Receipt> {
  const usualMode = agent.queueMode?.(arrival.origin) ?? "steer";
  return engine.holder.accept(session, { arrival, usualMode, queueCap: agent.queueCap ?? DEFAULT_QUEUE_CAP });
}

/** The holder's part in acknowledging an input. */
export function accept(lane: Lane, store: SessionStore, delivery: Delivery): Promise<Receipt> {
  const { session } = lane;
  const { arrival, usualMode, queueCap } = delivery;
  const { key, origin } = arrival;
  return lane.use(async (log) => {
    const mode = arrival.mode ?? modeFor(arrival, log.state, usualMode);
    let status: Receipt["status"] = "accepted";
    await log.append((state) => {
      checkAudience(state.audience, origin);
      if (state.recentKeys.includes(key)) {
        status = "duplicate";
        return [];
      }
      checkRoom(state, queueCap);
      return [{ type: "input", input: { ...arrival, mode } }];
    });
    const { queue, turn } = log.state;
    const isWaiting = queue.some((input) => input.key === key);
    const isOpen = isWaiting || turn?.inputs.some((input) => input.key === key);
    if (status === "accepted" && mode === "interrupt" && isWaiting && turn) {
      lane.interrupt(new OpenClawError("aborted", "Interrupted by a newer message."));
    }
    const done = isOpen ? lane.resultOf(key) : Promise.resolve(await pastResult(store, session, key));
    lane.drain();
    return { session, key, status, done };
  });
}

function modeFor({ origin }: Arrival, { settings }: SessionState, usual: QueueMode): QueueMode {
  // Only a person steers or interrupts. A timer or a sub-agent waits its turn.
  if (origin.source !== "user") return "followup";
  return settings.queue ?? usual;
}

/** A full queue refuses, because an input that was acknowledged is never dropped. */
function checkRoom({ queue }: SessionState, cap: number): void {
  if (queue.length < cap) return;
  throw new OpenClawError(
    "queue_full",
    `${queue.length} messages are already waiting in this session. Send it again later, or /stop to drop them.`,
  );
}

/** What the log says became of an input that is no longer waiting or being answered. */
export async function pastResult(store: SessionStore, session: Session, key: string): Promise<TurnResult> {
  let result: TurnResult | undefined;
  for await (const { entry } of entriesOf(store.readBackwards(session))) {
    if (entry.type === "turn_ended" && entry.inputs.includes(key)) {
      const { turnId, inputs, status, error, usage } = entry;
      result = { turnId, inputs, status, error, usage, text: "", notices: [] };
    } else if (result && entry.type === "assistant" && textOf(entry.content)) {
      return { ...result, text: textOf(entry.content), model: { provider: entry.provider, id: entry.model } };
    } else if (entry.type === "user" && result && entry.from?.key === result.inputs[0]) break;
    else if (entry.type === "inputs_dropped" && entry.keys.includes(key)) break;
  }
  return result ?? resultWithoutTurn([key], { error: new OpenClawError("aborted", "Stopped.") });
}
