import type { Entry } from "../log/entries.js";
import { type Content, callsOf, textOf } from "../model/messages.js";
import { modelRef } from "../model/model.js";
import { type Origin, OWNER } from "../origin.js";
import { isNotice } from "../prompt/request.js";
import { entriesOf } from "../runtime/events.js";
import type { SessionRef, SessionStore } from "../storage/session-store.js";
import { addTotals, NO_TOTALS, type Totals, totalsOf } from "../usage/totals.js";

export interface RecordedCall {
  tool: string;
  args: Record<string, unknown>;
  result: Content;
  isError: boolean;
}

/** A turn, as far as it takes to put it to a model again. */
export interface Recording {
  id: string;
  time: number;
  origin: Origin;
  /** What came before it: the session up to an entry, or exchanges in plain text. */
  after: { entryId: string | null } | { exchanges: readonly { user: string; assistant: string }[] };
  /** `step` is the number of replies that came before an input: above zero if it steered the turn. */
  inputs: { step: number; content: Content; stamp?: string | undefined; key?: string | undefined }[];
  calls: RecordedCall[];
  reply: string;
  model: string | undefined;
  usage: Totals;
}

/** Follows the live branch back from its tip. A turn that got no reply, or is still running, is left out. */
export async function* recordingsOf(store: SessionStore, session: SessionRef): AsyncGenerator<Recording> {
  let wantedId: string | null | undefined;
  let entries: Entry[] = [];
  let ending: Extract<Entry, { type: "turn_ended" }> | undefined;
  for await (const { entry } of entriesOf(store.readBackwards(session))) {
    if (wantedId !== undefined && wantedId !== entry.id) continue;
    wantedId = entry.type === "leaf" ? entry.targetId : entry.parentId;
    if (entry.type === "turn_ended") [ending, entries] = [entry, []];
    entries.push(entry);
    if (entry.type !== "user") continue;
    // Another program marks no turns, so each of its messages starts one.
    if (entry.from && entry.from.key !== ending?.inputs[0]) continue;
    const recording = recordingOf(entry, entries.reverse());
    if (recording.usage.requests > 0) yield recording;
    entries = [];
  }
}

function recordingOf(first: Extract<Entry, { type: "user" }>, entries: readonly Entry[]): Recording {
  const turn: Recording = {
    id: first.from?.turnId ?? first.id,
    time: first.time,
    origin: first.from?.origin ?? OWNER,
    after: { entryId: first.parentId },
    inputs: [],
    calls: [],
    reply: "",
    model: undefined,
    usage: NO_TOTALS,
  };
  let asked: ReturnType<typeof callsOf> = [];
  for (const entry of entries) {
    if (entry.type === "user") {
      const { stamp, key } = entry.from ?? {};
      turn.inputs.push({ step: turn.usage.requests, content: entry.content, stamp, key });
    } else if (entry.type === "assistant" && !isNotice(entry)) {
      asked = callsOf(entry.content);
      turn.reply = textOf(entry.content) || turn.reply;
      turn.model = modelRef({ provider: entry.provider, id: entry.model });
      turn.usage = addTotals(turn.usage, totalsOf(entry.usage));
    } else if (entry.type === "tool_result") {
      const call = asked.find(({ id }) => id === entry.toolCallId);
      if (call)
        turn.calls.push({
          tool: call.name,
          args: call.arguments,
          result: entry.content,
          isError: entry.isError,
        });
    }
  }
  return turn;
}
