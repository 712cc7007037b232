import {
  type AgentDefinition,
  type CacheBreak,
  type ModelRequest,
  OpenClawError,
  type Step,
  shorten,
} from "@openclaw/core";
import * as z from "zod";
import { method, targetParams } from "../../plugin.js";

const LISTED_CHARS = 300;

const CAUSES: Record<CacheBreak["cause"], string> = {
  model: "another model answered",
  thinking: "the thinking level changed",
  tools: "the list of tools changed",
  compaction: "the history was summarised",
  reset: "the conversation started afresh",
  pruned: "old tool results were shortened",
  image: "a rejected image was left out",
  branch: "the conversation took another branch",
};

interface PricedStep extends Omit<Step, "broke"> {
  broke: (CacheBreak & { reason: string; lostUsd: number | null }) | undefined;
}

export const methods = {
  /** A session's latest requests, oldest first, with where each stopped extending the one before. */
  "steps.list": method(
    "read",
    { ...targetParams, limit: z.int().min(1).default(30) },
    async ({ limit, ...given }, context) => {
      const session = await context.runtime.sessions.require(await context.agents.target(given));
      const agent = await context.agents.definition(session.agentId);
      const steps: Step[] = [];
      for await (const { request: _, ...step } of context.runtime.trials.steps(session)) {
        if (steps.push({ ...step, text: shorten(step.text, LISTED_CHARS) }) > limit) steps.shift();
      }
      return { session, steps: await Promise.all(steps.map((step) => priced(step, agent))) };
    },
  ),

  /** One step with the request that was sent, in the runtime's own form, before a provider's adapter renames its fields. */
  "steps.get": method(
    "read",
    { ...targetParams, number: z.int().min(1) },
    async ({ number, ...given }, context): Promise<PricedStep & { request: ModelRequest }> => {
      const session = await context.runtime.sessions.require(await context.agents.target(given));
      for await (const step of context.runtime.trials.steps(session)) {
        if (step.number === number)
          return {
            ...(await priced(step, await context.agents.definition(session.agentId))),
            request: step.request(),
          };
      }
      throw new OpenClawError(
        "step_not_found",
        `The session ${session.sessionKey} has no step ${number}. \`openclaw why\` lists them.`,
      );
    },
  ),
};

/** Lost tokens were paid for at the full rate, or that of writing to the cache, and not at that of reading it. */
async function priced(step: Step, agent: AgentDefinition): Promise<PricedStep> {
  const { broke, model } = step;
  if (!broke) return { ...step, broke };
  const price = await (async () => agent.resolveModel?.(model).price())().catch(() => undefined);
  const lostUsd = price
    ? (broke.lostTokens * (Math.max(price.input, price.cacheWrite) - price.cacheRead)) / 1e6
    : null;
  return { ...step, broke: { ...broke, reason: CAUSES[broke.cause], lostUsd } };
}
