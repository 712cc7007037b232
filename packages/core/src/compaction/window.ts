import type { HistoryEntry } from "../log/entries.js";
import { isEndNote } from "../log/revisions.js";
import type { SessionState } from "../log/state.js";
import { estimateContent, estimateRequest, estimateTokens } from "../model/tokens.js";
import { buildRequest } from "../prompt/request.js";

const RESERVE_TOKENS = 20_000;
const DEFAULT_KEEP_TOKENS = 20_000;

/** The size of the next request: our estimate, corrected by what the provider last reported. */
export function contextTokens(state: SessionState): number {
  return estimateRequest(buildRequest(state)) + state.drift;
}

/** The size at which to compact, which leaves room for the reply. */
export function threshold(contextWindow: number): number {
  return contextWindow - Math.min(RESERVE_TOKENS, contextWindow / 4);
}

/** Where the history that stays word for word begins. It never parts a result from its call. */
export function tailStart(
  state: SessionState,
  contextWindow: number,
  keepTokens = DEFAULT_KEEP_TOKENS,
  keepShare = 1 / 2,
): number {
  const { history, turn } = state;
  const sizes = history.map(sizeOf);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let budget = Math.min(keepTokens, contextWindow / 4, total * keepShare);
  // Inputs that the model has yet to read are kept whatever their size.
  const lastSeen = history.findLastIndex(
    (entry) => entry.type !== "context" && !(entry.type === "user" && turn && entry.from?.turnId === turn.id),
  );
  let start = history.length;
  for (let index = history.length - 1; index >= 0; index--) {
    budget -= sizes[index] ?? 0;
    if (budget < 0 && index <= lastSeen) break;
    start = index;
  }
  const tail = history.slice(start);
  // Starting at an input reads best. In one long turn there is none, and a step's start has to do.
  const atInput = tail.findIndex(({ type }) => type === "user");
  const atStep = tail.findIndex(({ type }) => type === "assistant");
  if (start <= lastSeen) start = atInput >= 0 ? start + atInput : atStep >= 0 ? start + atStep : lastSeen + 1;
  return isEndNote(history[start]) ? start + 1 : start;
}

function sizeOf(entry: HistoryEntry): number {
  return entry.type === "context" ? estimateTokens(entry.text) : estimateContent(entry.content);
}
