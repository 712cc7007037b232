import { head, untilAborted } from "@openclaw/internal";
import { messageOf } from "../errors.js";
import type { PendingCall } from "../log/carry.js";
import type { ToolResultEntry } from "../log/entries.js";
import { type ToolCall, textContent } from "../model/messages.js";
import { argumentsFor, checkedCall, type Gate, refusalOf, runIntercepted } from "../tools/gate.js";
import { unknownTool } from "../tools/repair.js";
import { capped, failure } from "../tools/results.js";
import type { CallContext, ToolResult } from "../tools/tool.js";
import { openTurn, type TurnContext } from "./context.js";
import { modelChain } from "./models.js";

/** How long a stopped tool has to clean up and say how far it got. */
const ABORT_GRACE_MS = 3000;

/** Takes one call through the gate, runs it and records its result. */
export async function runCall(context: TurnContext, pending: PendingCall): Promise<void> {
  const result = await resultOf(context, pending).catch((error: unknown) => {
    if (context.signal.aborted || context.log.failed) throw error;
    return failure(pending.call.name, messageOf(error));
  });
  const [model] = modelChain(context.definition, context.log.state);
  await context.log.append([resultEntry(pending.call, capped(result, model.contextWindow))]);
}

/** Answers a call that will never finish, saying truthfully whether it can have had an effect. */
export function interruptedResult({ call, started }: PendingCall): ToolResultEntry {
  const text = started
    ? "Interrupted: this call was started and may have run, wholly or in part. It was not repeated. Check before running it again."
    : "Interrupted: this call was not run.";
  return resultEntry(call, {
    content: textContent(text),
    isError: true,
    details: { interrupted: true, started },
  });
}

async function resultOf(context: TurnContext, pending: PendingCall): Promise<ToolResult> {
  const { call } = pending;
  const tool = context.tools.find(({ name }) => name === call.name);
  if (!tool) return { content: textContent(unknownTool(call.name, context.tools)), isError: true };
  if (call.malformed !== undefined) {
    const advice = "Nothing was run. Send the call again with one complete object";
    return failure(
      call.name,
      `The arguments are not a JSON object. ${advice}, in place of: ${head(call.malformed, 200)}`,
    );
  }
  const turn = openTurn(context);
  const callContext: CallContext = {
    ...context.scope,
    turnId: turn.id,
    callId: call.id,
    signal: context.signal,
    inputs: turn.inputs.map(({ text }) => text),
    earlierCalls: turn.ran,
    seen: context.log.state.seen,
    // Not in the log: a call that has started is never taken up again, so there is nothing to ask after a restart.
    ask: async (text, decisions, signal = context.signal) => {
      const question = {
        id: crypto.randomUUID().slice(0, 8),
        text,
        decisions,
        resumed: false,
      };
      return context.approver?.({ ...question, call: checkedCall(tool, args) }, { ...callContext, signal });
    },
  };
  const { extensions, defaultAccess } = context.definition;
  const args = await argumentsFor(extensions, tool, call.arguments, callContext);
  const gate = { extensions, defaultAccess, ask: asker(context, pending, callContext) };
  const refusal = await refusalOf(gate, checkedCall(tool, args), callContext);
  if (refusal) return failure(call.name, refusal);

  context.signal.throwIfAborted();
  // Record the intent first: after a crash, "never ran" and "may have run" need different answers.
  await context.log.append([{ type: "tool_started", callId: call.id }]);
  const running = runIntercepted(gate.extensions, tool, args, callContext);
  return untilAborted(running, context.signal, ABORT_GRACE_MS);
}

/** The question is in the log while it waits, so that a restart asks it again. */
function asker(
  { log, approver, signal }: TurnContext,
  pending: PendingCall,
  context: CallContext,
): Gate["ask"] {
  return async (question) => {
    if (!approver) return undefined;
    const callId = pending.call.id;
    const id = pending.questionId ?? crypto.randomUUID().slice(0, 8);
    const resumed = pending.questionId !== undefined;
    if (!resumed)
      await log.append([{ type: "approval_requested", callId, questionId: id, text: question.text }]);
    const decision = await untilAborted(
      approver({ ...question, id, resumed, askedAt: pending.askedAt }, context),
      signal,
    );
    await log.appendUnflushed([{ type: "approval_resolved", callId, decision }]);
    return decision;
  };
}

export function resultEntry(
  call: ToolCall,
  { content, isError = false, details }: ToolResult,
): ToolResultEntry {
  return { type: "tool_result", toolCallId: call.id, toolName: call.name, content, isError, details };
}
