import { digest } from "@openclaw/internal";
import { callsOf, type ToolCall, textOf } from "../model/messages.js";
import { NO_TOTALS } from "../usage/totals.js";
import type { Carry, OpenTurn, PendingCall } from "./carry.js";
import type { AssistantEntry, Entry, ToolResultEntry, UserEntry } from "./entries.js";

/** The part of the fold that says how far the running turn has come, and so where it resumes. */
export function advanceTurn(state: Carry, entry: Entry): void {
  if (entry.type === "user") state.turn = admit(state, entry);
  const { turn } = state;
  if (!turn) return;
  switch (entry.type) {
    case "assistant":
      recordReply(turn, entry);
      return;
    case "approval_requested":
      mark(turn, entry.callId, { questionId: entry.questionId, askedAt: entry.time });
      return;
    case "approval_resolved":
      mark(turn, entry.callId, { questionId: undefined });
      return;
    case "tool_started":
      mark(turn, entry.callId, { started: true });
      return;
    case "tool_result":
      recordResult(turn, entry);
      return;
    case "notice":
      turn.notices.push(entry.text);
      return;
    case "turn_resumed":
      turn.resumes++;
      return;
    case "turn_ended":
      state.turn = undefined;
      return;
  }
}

/** A message that another program wrote ends our turn: the conversation has moved on without us. */
function admit(state: Carry, { from, content }: UserEntry): OpenTurn | undefined {
  if (!from) return undefined;
  const input = { key: from.key, text: textOf(content) };
  if (state.turn?.id === from.turnId) {
    return { ...state.turn, inputs: [...state.turn.inputs, input], owesReply: true };
  }
  return {
    id: from.turnId,
    origin: from.origin,
    options: state.queue.find(({ key }) => key === from.key)?.options ?? {},
    inputs: [input],
    steps: 0,
    resumes: 0,
    owesReply: true,
    pending: [],
    ran: [],
    failures: [],
    text: "",
    usage: NO_TOTALS,
    notices: [],
  };
}

function recordReply(turn: OpenTurn, reply: AssistantEntry): void {
  turn.steps++;
  turn.resumes = 0;
  turn.pending = callsOf(reply.content).map((call) => ({ call, started: false }));
  turn.owesReply = turn.pending.length > 0 || reply.stopReason === "aborted";
  turn.text = textOf(reply.content) || turn.text;
  turn.model = { provider: reply.provider, id: reply.model };
}

function recordResult(turn: OpenTurn, result: ToolResultEntry): void {
  const answered = turn.pending.find(({ call }) => call.id === result.toolCallId);
  if (!answered) return;
  turn.pending = turn.pending.filter((pending) => pending !== answered);
  if (answered.started) turn.ran.push(answered.call);
  turn.failures = result.isError ? [...turn.failures, fingerprint(answered.call)] : [];
}

function mark(turn: OpenTurn, callId: string, change: Partial<PendingCall>): void {
  turn.pending = turn.pending.map((pending) =>
    pending.call.id === callId ? { ...pending, ...change } : pending,
  );
}

function fingerprint(call: ToolCall): string {
  return digest(JSON.stringify([call.name, call.arguments, call.malformed]));
}
