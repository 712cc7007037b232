import { type Model, modelRef, type Tokens } from "../model/model.js";
import { promptTokens, totalTokens } from "../model/tokens.js";
import { localDay } from "../time.js";
import { allowanceCaps, budgetCaps, checkCaps } from "../usage/budget.js";
import { costOf, type Usage } from "../usage/totals.js";
import type { Purpose } from "./attempt.js";
import type { Agent, TurnContext } from "./context.js";

export async function checkSpending(context: TurnContext, model: Model): Promise<void> {
  const { turn } = context.log.state;
  const { agentId, agent, day } = await payerOf(context);
  const caps = [
    ...budgetCaps(agentId, agent.budget ?? {}, day, context.ledger),
    ...(turn ? allowanceCaps(turn.options.allowance ?? {}, turn.usage) : []),
  ];
  await checkCaps(caps, model);
}

/** Prices a request and writes it to the ledger. */
export async function recordSpending(
  context: TurnContext,
  model: Model,
  tokens: Tokens,
  { purpose, ...flags }: { purpose: Purpose; estimated: boolean; failed?: boolean },
): Promise<Usage> {
  const { sessionId, sessionKey } = context.session;
  const { agentId, day } = await payerOf(context);
  const price = totalTokens(tokens) === 0 ? tokens : await model.price(promptTokens(tokens));
  const usage = { ...tokens, cost: price && costOf(tokens, price) };
  const origin = purpose === "reply" ? context.scope.origin.source : purpose;
  const about = {
    time: context.clock.now(),
    day,
    agentId,
    sessionId,
    sessionKey,
    model: modelRef(model),
    origin,
  };
  await context.ledger.record({ ...about, ...usage, ...flags });
  return usage;
}

async function payerOf(context: TurnContext): Promise<{ agentId: string; agent: Agent; day: string }> {
  const other = context.log.state.turn?.options.chargeTo;
  const agent = other === undefined ? context.definition : await context.agent(other);
  return {
    agentId: other ?? context.session.agentId,
    agent,
    day: localDay(context.clock.now(), agent.timeZone),
  };
}
