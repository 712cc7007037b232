import { digest, head } from "@openclaw/internal";
import { textOf } from "../model/messages.js";
import { addTotals, NO_TOTALS, type Totals, totalsOf } from "../usage/totals.js";
import type { Carry } from "./carry.js";
import type { CheckpointEntry, Entry, HistoryEntry } from "./entries.js";
import { advanceTurn } from "./open-turn.js";
import { outdatesOthers } from "./outdated.js";
import { afterTurn, withoutSignedReasoning } from "./revisions.js";
import { withSeen } from "./seen.js";

/** How far back a repeated idempotency key is recognised. */
const REMEMBERED_KEYS = 256;
const TITLE_CHARS = 80;

/** A session as the fold of its entries. Nothing here is stored anywhere else. */
export interface SessionState extends Carry {
  /** The entry that the next one follows. */
  tipId: string | null;
  summary: string;
  history: HistoryEntry[];
  /** How many entries at the start of `history` have their bulky results shortened. */
  pruned: number;
  /** What to add to our estimate of the context to get the provider's count. */
  drift: number;
}

export function emptyState(): SessionState {
  return { ...emptyCarry(), tipId: null, summary: "", history: [], pruned: 0, drift: 0 };
}

export function carryOf({ tipId, summary, history, pruned, drift, ...carry }: SessionState): Carry {
  return structuredClone(carry);
}

/** Moves the state past one entry, in place. A live session and a reopened one go through the same steps. */
export function apply(state: SessionState, entry: Entry): void {
  state.tipId = entry.id;
  advanceTurn(state, entry);
  switch (entry.type) {
    case "input":
      state.queue.push(entry.input);
      state.recentKeys = [...state.recentKeys.slice(1 - REMEMBERED_KEYS), entry.input.key];
      state.audience ??= entry.input.origin;
      return;
    case "inputs_dropped":
      state.queue = state.queue.filter(({ key }) => !entry.keys.includes(key));
      return;
    case "user":
      state.history.push(entry);
      state.queue = state.queue.filter(({ key }) => key !== entry.from?.key);
      state.title ??= head(textOf(entry.content), TITLE_CHARS);
      if ((entry.from?.origin.source ?? "user") === "user") state.lastInteractionAt = entry.time;
      return;
    case "assistant":
      state.history.push(entry);
      state.drift = entry.drift ?? state.drift;
      spend(state, totalsOf(entry.usage));
      return;
    case "tool_result":
      state.history.push(entry);
      state.seen = withSeen(state.seen, entry.details);
      if (outdatesOthers(state.history))
        Object.assign(state, { history: withoutSignedReasoning(state.history), drift: 0 });
      return;
    case "context":
      state.history.push(entry);
      if (state.prompt)
        state.prompt = { ...state.prompt, digests: { ...state.prompt.digests, ...entry.digests } };
      return;
    case "prompt":
      state.prompt = entry.prompt;
      return;
    case "tools":
      if (state.prompt) state.prompt = { ...state.prompt, tools: entry.tools };
      state.history = withoutSignedReasoning(state.history);
      return;
    case "settings":
      state.settings = entry.settings;
      return;
    case "notice":
      if (entry.once) state.noticed.push(digest(entry.text));
      return;
    case "exposed":
      state.exposure ??= { cause: entry.cause, time: entry.time };
      return;
    case "pruned":
      state.pruned = Math.max(state.pruned, indexOf(state.history, entry.beforeId));
      state.history = withoutSignedReasoning(state.history);
      state.drift = 0;
      return;
    case "spent":
      spend(state, entry.totals);
      return;
    case "turn_ended":
      state.history = afterTurn(state.history, entry);
      return;
    case "checkpoint":
      startFrom(state, entry);
      return;
  }
}

function emptyCarry(): Carry {
  return {
    settings: {},
    rules: [],
    queue: [],
    recentKeys: [],
    noticed: [],
    totals: NO_TOTALS,
    compactions: 0,
  };
}

function spend(state: SessionState, totals: Totals): void {
  state.totals = addTotals(state.totals, totals);
  if (state.turn) state.turn.usage = addTotals(state.turn.usage, totals);
}

function startFrom(state: SessionState, checkpoint: CheckpointEntry): void {
  const start = indexOf(state.history, checkpoint.firstKeptId);
  // Updates to sections are part of the newly frozen prompt by now.
  const kept =
    start < 0 ? [] : state.history.slice(start).filter((e) => !(e.type === "context" && e.digests));
  const history = withoutSignedReasoning(kept);
  const carry = structuredClone(checkpoint.carry) ?? { ...carryOf(state), prompt: undefined };
  const cleared = {
    prompt: undefined,
    turn: undefined,
    title: undefined,
    seen: undefined,
    exposure: undefined,
  };
  Object.assign(state, cleared, carry, { summary: checkpoint.summary, history, pruned: 0, drift: 0 });
}

function indexOf(history: readonly HistoryEntry[], id: string | undefined): number {
  return history.findIndex((entry) => entry.id === id);
}
