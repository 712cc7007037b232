import { shorten } from "@openclaw/internal";
import { messageOf, OpenClawError } from "../errors.js";
import { carryOf, type SessionState } from "../log/state.js";
import { modelRef } from "../model/model.js";
import { estimateRequest, estimateTokens } from "../model/tokens.js";
import { isPrivate } from "../origin.js";
import { freezePrompt } from "../prompt/freeze.js";
import { buildRequest } from "../prompt/request.js";
import { gatherOffers, type TurnContext } from "../turn/context.js";
import { modelChain } from "../turn/models.js";
import { keepRules } from "./rules.js";
import { summarise } from "./summarise.js";
import { contextTokens, tailStart, threshold } from "./window.js";

/** Shrinking results breaks the provider's cache, so it has to free a good part of the window. */
const WORTHWHILE_PRUNING = 0.75;
const OPEN_REQUEST_CHARS = 2000;

/** How hard a compaction presses: the share of the history that may stay word for word, and the summary's length. */
interface Pressure {
  keepShare: number;
  words: number;
}

const USUAL: Pressure = { keepShare: 1 / 2, words: 600 };
const HARDEST: Pressure = { keepShare: 0, words: 150 };
const RISING: Pressure[] = [
  USUAL,
  { keepShare: 1 / 3, words: 600 },
  { keepShare: 1 / 4, words: 300 },
  HARDEST,
];

const failedIn = new WeakSet<TurnContext>();

/** Makes the next request fit, by the cheapest means that will do. If it cannot, the request is still tried. */
export async function makeRoom(context: TurnContext): Promise<void> {
  const { log, definition } = context;
  const { state } = log;
  const [model] = modelChain(definition, state);
  const limit = threshold(model.contextWindow);
  if (contextTokens(state) <= limit || failedIn.has(context)) return;
  if (estimateRequest({ ...buildRequest(state), messages: [] }) > limit) {
    const advice = "Shorten the workspace files, or set the model's real contextWindow.";
    context.scope.notify(
      `The prompt alone fills the ${model.contextWindow}-token window of ${modelRef(model)}. ${advice}`,
    );
    return;
  }
  const start = tailStart(state, model.contextWindow, definition.compaction?.keepRecentTokens);
  const firstKept = state.history[start];
  if (firstKept && contextTokens({ ...state, pruned: start }) <= limit * WORTHWHILE_PRUNING) {
    return log.appendUnflushed([{ type: "pruned", beforeId: firstKept.id }]);
  }
  try {
    await compact(context);
  } catch (error) {
    if (!OpenClawError.is(error) || error.code !== "compaction_failed") throw error;
    failedIn.add(context);
    log.notify(error.message, { once: false });
  }
}

/** For a server that says the request is too long. Each step makes it smaller, down to a short summary and the input. */
export async function* reductions(context: TurnContext): AsyncGenerator<void> {
  for (const pressure of RISING) if (await compact(context, undefined, pressure)) yield;
}

/** Replaces older history with a summary. Gives false when there is nothing to summarise. */
export async function compact(context: TurnContext, focus?: string, pressure = USUAL): Promise<boolean> {
  const { log, definition, scope, signal } = context;
  const chain = modelChain(definition, log.state);
  const settings = definition.compaction ?? {};
  const start = tailStart(log.state, chain[0].contextWindow, settings.keepRecentTokens, pressure.keepShare);
  const older = log.state.history.slice(0, start);
  const canShortenSummary = pressure === HARDEST && estimateTokens(log.state.summary) > 2 * pressure.words;
  if (older.every(({ type }) => type === "context") && !canShortenSummary) return false;

  const keepers = isPrivate(scope.origin) && settings.remember !== false ? definition.extensions : [];
  const withFacts = keepers.some((extension) => extension.remember);
  const summary = await summarise(context, settings.model ? [settings.model] : chain, older, {
    focus,
    withFacts,
    words: pressure.words,
  }).catch((error: unknown) => {
    if (signal.aborted || log.failed || (OpenClawError.is(error) && error.code === "budget_exceeded"))
      throw error;
    const message = `Could not summarise the conversation, so the history is unchanged. ${messageOf(error)}`;
    throw new OpenClawError("compaction_failed", message, { cause: error });
  });
  try {
    if (summary.facts) for (const extension of keepers) await extension.remember?.(summary.facts, scope);
  } catch (error) {
    log.notify(`Could not save lasting facts to memory: ${messageOf(error)}`, { once: false });
    summary.text += `\n\n${summary.facts}`;
  }

  const { sections } = await gatherOffers(definition, { ...scope, origin: context.offeredTo });
  await log.append((state) => [
    {
      type: "checkpoint",
      summary: summary.text + openRequests(state, start),
      firstKeptId: state.history[start]?.id,
      tokensBefore: contextTokens(state),
      carry: {
        ...carryOf(state),
        prompt: freezePrompt({ sections, tools: context.tools }),
        rules: keepRules(state.rules, older),
        compactions: state.compactions + 1,
      },
    },
  ]);
  if (log.state.turn) log.notify("Older history was summarised to make room.", { once: false });
  return true;
}

/** A long turn can outgrow its own input. What the model is still working on stays in the user's words. */
function openRequests({ turn, history }: SessionState, start: number): string {
  const kept = history.slice(start).map((entry) => entry.type === "user" && entry.from?.key);
  return (turn?.inputs ?? [])
    .filter(({ key }) => !kept.includes(key))
    .map(({ text }) => `\n\nThe request being worked on:\n${shorten(text, OPEN_REQUEST_CHARS)}`)
    .join("");
}
