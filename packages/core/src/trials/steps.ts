import type { Entry } from "../log/entries.js";
import { standInFor } from "../log/outdated.js";
import { stateAfter } from "../log/read-state.js";
import { apply, emptyState, type SessionState } from "../log/state.js";
import { callsOf, textOf } from "../model/messages.js";
import { type ModelRequest, modelRef } from "../model/model.js";
import { estimateRequest } from "../model/tokens.js";
import { buildRequest, isNotice } from "../prompt/request.js";
import { entriesOf } from "../runtime/events.js";
import type { SessionRef, SessionStore } from "../storage/session-store.js";
import type { Usage } from "../usage/totals.js";

/** Why a request did not start with the whole of the one before, which a provider's cache needs. */
export interface CacheBreak {
  cause: "model" | "thinking" | "tools" | "compaction" | "reset" | "pruned" | "image" | "branch";
  /** An estimate of the tokens that were sent anew and could otherwise have come from the cache. */
  lostTokens: number;
}

export interface Step {
  /** From 1. */
  number: number;
  turnId: string | undefined;
  time: number;
  model: string;
  text: string;
  calls: string[];
  usage: Usage;
  /** False when another program made the request: its system prompt and tools are not in the log. */
  exact: boolean;
  broke: CacheBreak | undefined;
}

interface Sent {
  model: string;
  thinking: ModelRequest["thinking"];
  request(): ModelRequest;
}

/** Folds the log from its start, and stops at each reply to look at the state that its request was built from. */
export async function* stepsOf(
  store: SessionStore,
  session: SessionRef,
): AsyncGenerator<Step & Pick<Sent, "request">> {
  let state = emptyState();
  let previous: Sent | undefined;
  let upset: CacheBreak["cause"] | undefined;
  let number = 0;
  for await (const { entry } of entriesOf(store.read(session))) {
    if (entry.type === "leaf") continue;
    if (entry.parentId !== state.tipId)
      [state, upset] = [await stateAfter(store, session, entry.parentId), "branch"];
    if (entry.type === "assistant" && !isNotice(entry)) {
      const sent = sentFor(entry, state);
      const exact = state.turn !== undefined;
      const { time, usage, content } = entry;
      yield {
        number: ++number,
        turnId: state.turn?.id,
        time,
        model: sent.model,
        text: textOf(content),
        calls: callsOf(content).map(({ name }) => name),
        usage,
        exact,
        broke: exact && previous ? breakBetween(previous, sent, upset) : undefined,
        request: sent.request,
      };
      [previous, upset] = [exact ? sent : undefined, undefined];
    }
    upset = upsetBy(entry) ?? upset;
    if (entry.type === "checkpoint" && !entry.carry) state = await stateAfter(store, session, entry.id);
    else apply(state, entry);
  }
}

function sentFor(reply: Extract<Entry, { type: "assistant" }>, state: SessionState): Sent {
  const { thinking, unseen = 0 } = reply;
  // The history only ever grows in place, so its length is enough to find this moment again.
  const length = state.history.length - unseen;
  const then = { ...state };
  return {
    model: modelRef({ provider: reply.provider, id: reply.model }),
    thinking,
    request: () => ({ ...buildRequest({ ...then, history: then.history.slice(0, length) }), thinking }),
  };
}

/** Only these entries can make a request differ from the last in any place but its end. */
function upsetBy(entry: Entry): CacheBreak["cause"] | undefined {
  if (entry.type === "checkpoint") return entry.summary ? "compaction" : "reset";
  if (entry.type === "tools" || entry.type === "pruned") return entry.type;
  if (standInFor(entry)) return "pruned";
  return entry.type === "turn_ended" && entry.error?.code === "model_invalid_request" ? "image" : undefined;
}

function breakBetween(
  previous: Sent,
  next: Sent,
  upset: CacheBreak["cause"] | undefined,
): CacheBreak | undefined {
  const switched = previous.model !== next.model;
  const cause = switched
    ? "model"
    : (upset ?? (previous.thinking === next.thinking ? undefined : "thinking"));
  if (!cause) return undefined;
  const [before, after] = [previous.request(), next.request()];
  const kept = switched ? 0 : estimateRequest(commonStart(before, after));
  const lostTokens = Math.min(estimateRequest(before), estimateRequest(after)) - kept;
  return lostTokens > 0 ? { cause, lostTokens } : undefined;
}

/** Providers cache the tools, then the system prompt, then the messages. Another thinking level drops the messages. */
function commonStart(a: ModelRequest, b: ModelRequest): ModelRequest {
  const same = (x: unknown, y: unknown): boolean => JSON.stringify(x) === JSON.stringify(y);
  if (!same(a.tools, b.tools)) return { system: "", tools: [], messages: [] };
  if (a.system !== b.system) return { system: "", tools: a.tools, messages: [] };
  const end =
    a.thinking === b.thinking
      ? a.messages.findIndex((message, index) => !same(message, b.messages[index]))
      : 0;
  return { ...a, messages: end < 0 ? a.messages : a.messages.slice(0, end) };
}
