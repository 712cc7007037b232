import { emptyState } from "../log/state.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import { OWNER } from "../origin.js";
import type { Engine } from "../runtime/engine.js";
import { checkSize, type NewInput, stored } from "../runtime/submit.js";
import { checkAudience } from "../sessions/audience.js";
import { findSession } from "../sessions/resolve.js";
import { takeTurn } from "../turn/lifecycle.js";
import { resolveModel } from "../turn/models.js";
import { scratchStage, type TrialOptions } from "./stage.js";

export async function rehearse(
  engine: Engine,
  given: NewInput,
  options: TrialOptions = {},
): Promise<TurnResult> {
  checkSize(given);
  const input = { ...given, key: crypto.randomUUID(), origin: given.origin ?? OWNER };
  const address = await engine.addressOf(input);
  const agent = await engine.services.agent(address.agentId);
  if (input.model !== undefined) resolveModel(agent, input.model);
  const found = await findSession(engine.store, address);
  const state = found ? structuredClone(await engine.lanes.peek(found)) : emptyState();
  checkAudience(state.audience, input.origin);

  const session = found ?? { ...address, sessionId: crypto.randomUUID() };
  // Whatever is running or waiting is the real session's to answer.
  const idle = { ...state, turn: undefined, queue: [] };
  const stage = await scratchStage(engine, session, idle, "rehearsal", options);
  await stage.log.append([{ type: "input", input: { ...stored(engine, agent, input), mode: "followup" } }]);
  return (await takeTurn(stage)) ?? resultWithoutTurn([input.key], { error: stage.controller.signal.reason });
}
