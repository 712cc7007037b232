import { type Model, modelRef, type Tokens } from "../model/model.js";
import { NO_TOKENS } from "../model/tokens.js";
import { localDay } from "../time.js";
import { type Budget, budgetCaps, checkCaps } from "./budget.js";
import type { UsageLedger } from "./ledger.js";
import { costOf } from "./totals.js";

export interface MeterOptions {
  ledger: UsageLedger;
  agentId: string;
  budget?: Budget | undefined;
  timeZone: string;
  time: number;
  model: Pick<Model, "provider" | "id" | "price">;
  /** Its name in reports, in place of both the origin and the session. */
  purpose: string;
}

/** Makes a paid request that is no step of a turn, such as for embeddings: within the caps, and counted. */
export async function metered<Reply extends { usage: Tokens; estimated?: boolean }>(
  { ledger, agentId, budget = {}, timeZone, time, model, purpose }: MeterOptions,
  request: () => Promise<Reply>,
): Promise<Reply> {
  const day = localDay(time, timeZone);
  await checkCaps(budgetCaps(agentId, budget, day, ledger), model);
  const row = {
    time,
    day,
    agentId,
    sessionId: "",
    sessionKey: purpose,
    model: modelRef(model),
    origin: purpose,
  };
  const reply = await request().catch(async (error: unknown) => {
    await ledger.record({ ...row, ...NO_TOKENS, cost: 0, failed: true });
    throw error;
  });
  const { usage, estimated } = reply;
  const price = await model.price();
  await ledger.record({ ...row, ...usage, cost: price && costOf(usage, price), estimated });
  return reply;
}
