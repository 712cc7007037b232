import type { FileReport } from "../extension.js";
import { emptyState } from "../log/state.js";
import type { ModelRequest } from "../model/model.js";
import { type Origin, OWNER } from "../origin.js";
import { type Engine, looseScope } from "../runtime/engine.js";
import type { Target } from "../sessions/address.js";
import { findSession } from "../sessions/resolve.js";
import { gatherOffers } from "../turn/context.js";
import { freezePrompt, promptUpdates } from "./freeze.js";
import { buildRequest } from "./request.js";

/** What the model would get if a turn started now, less the input itself. */
export interface Preview extends ModelRequest {
  /** What changed since `system` was frozen. It is sent as a message before the next input. */
  update: string | undefined;
  files: FileReport[];
  notices: string[];
}

/** With neither key nor id, shows what a new session would get. Writes nothing and calls no model. */
export async function previewPrompt(engine: Engine, target: Target, origin?: Origin): Promise<Preview> {
  const address = await engine.addressOf(target);
  const found = target.sessionKey || target.sessionId ? await findSession(engine.store, address) : undefined;
  const state = found ? await engine.lanes.peek(found) : emptyState();
  const session = found ?? { ...address, sessionId: crypto.randomUUID() };
  const notices: string[] = [];
  const scope = await looseScope(engine, session, origin ?? state.audience ?? OWNER, notices);
  const offers = await gatherOffers(await engine.services.agent(address.agentId), scope);
  const current = freezePrompt(offers);
  return {
    ...buildRequest({ ...state, prompt: { ...(state.prompt ?? current), tools: current.tools } }),
    update: promptUpdates(state.prompt, offers).find((entry) => entry.type === "context")?.text,
    files: offers.sections.flatMap(({ file }) => file ?? []),
    notices,
  };
}
