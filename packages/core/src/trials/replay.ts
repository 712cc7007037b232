import { canonicalJson } from "@openclaw/internal";
import { OpenClawError } from "../errors.js";
import type { HistoryEntry, NewEntry } from "../log/entries.js";
import { stateAfter } from "../log/read-state.js";
import { emptyState, type SessionState } from "../log/state.js";
import type { TurnResult } from "../log/turn-result.js";
import { type ToolCall, textContent } from "../model/messages.js";
import { NO_TOKENS } from "../model/tokens.js";
import { promptUpdates } from "../prompt/freeze.js";
import type { Engine } from "../runtime/engine.js";
import type { Session } from "../sessions/address.js";
import { failure } from "../tools/results.js";
import { resultEntry } from "../turn/calls.js";
import { openTurn, type TurnContext } from "../turn/context.js";
import { endTurn, prepare } from "../turn/lifecycle.js";
import { requestReply } from "../turn/step.js";
import type { RecordedCall, Recording } from "./recordings.js";
import { scratchStage, type TrialOptions } from "./stage.js";

/** How far past the recorded turn a replay may run. Off the recording, further steps only cost money. */
const EXTRA_STEPS = 3;
const UNRECORDED =
  "This call's result is not available. Do not try again; answer as well as you can without it.";

export interface ReplayOptions extends Omit<TrialOptions, "approver"> {
  model?: string | undefined;
}

export interface Replayed extends TurnResult {
  /** A call that is not `recorded` is a divergence. The model was told that it has no result. */
  calls: { tool: string; args: Record<string, unknown>; recorded: boolean }[];
  /** Whether the reply or the calls differ from the recording. */
  changed: boolean;
}

export async function replay(
  engine: Engine,
  session: Session,
  recording: Recording,
  options: ReplayOptions = {},
): Promise<Replayed> {
  const { after, origin, time } = recording;
  const state = "entryId" in after ? await stateAfter(engine.store, session, after.entryId) : emptyState();
  const stage = await scratchStage(engine, session, state, "replay", options);
  // The agent sees the day of the recording, and so that day's notes. The spending is still today's.
  const then = { ...stage.services, clock: { ...stage.services.clock, now: () => time } };
  const context = {
    ...(await prepare({ ...stage, services: then }, origin, () => {})),
    clock: stage.services.clock,
  };

  if (promptUpdates(state.prompt, context).length > 0) thaw(state);
  await stage.log.append([
    ...promptUpdates(state.prompt, context),
    ...("exchanges" in after ? said(after.exchanges) : []),
  ]);
  await stage.log.append(inputsAt(0, recording));
  const { model, thinking } = openTurn(context).options;
  openTurn(context).options = { model: options.model ?? model, thinking };

  const calls: Replayed["calls"] = [];
  const error = await runSteps(context, recording, calls).catch((error: unknown) => error);
  const result = await endTurn(stage.log, context.signal.reason ?? error);
  const outline = (made: Replayed["calls"] | RecordedCall[]): string =>
    canonicalJson(made.map(({ tool, args }) => [tool, args]));
  return {
    ...result,
    calls,
    changed: result.text !== recording.reply || outline(calls) !== outline(recording.calls),
  };
}

async function runSteps(context: TurnContext, recording: Recording, calls: Replayed["calls"]): Promise<void> {
  const unused = [...recording.calls];
  const limit = Math.max(recording.usage.requests, recording.calls.length + 1) + EXTRA_STEPS;
  for (let step = 1; openTurn(context).owesReply; step++) {
    if (step > limit)
      throw new OpenClawError("step_limit", `Stopped after ${limit} steps, past the end of the recording.`);
    await requestReply(context);
    for (const { call } of openTurn(context).pending) {
      const found = take(unused, call) ?? recording.calls.findLast((recorded) => isSame(recorded, call));
      calls.push({ tool: call.name, args: call.arguments, recorded: found !== undefined });
      const result = found
        ? { content: found.result, isError: found.isError }
        : failure(call.name, UNRECORDED);
      await context.log.append([resultEntry(call, result)]);
    }
    await context.log.append(inputsAt(step, recording));
  }
}

/** Drops the frozen prompt and its updates, so that the turn gets today's as a new session would. */
function thaw(state: SessionState): void {
  const stays = (entry: HistoryEntry): boolean => !(entry.type === "context" && entry.digests);
  state.pruned = state.history.slice(0, state.pruned).filter(stays).length;
  state.history = state.history.filter(stays);
  state.prompt = undefined;
}

function inputsAt(step: number, { id: turnId, origin, inputs }: Recording): NewEntry[] {
  return inputs
    .filter((input) => input.step === step)
    .map(({ content, stamp = "", key = turnId }) => ({
      type: "user",
      content,
      from: { turnId, key, stamp, origin },
    }));
}

function said(exchanges: readonly { user: string; assistant: string }[]): NewEntry[] {
  const author = { api: "", provider: "", model: "", stopReason: "stop", usage: NO_TOKENS };
  return exchanges.flatMap(({ user, assistant }): NewEntry[] => [
    { type: "user", content: textContent(user) },
    { type: "assistant", content: textContent(assistant), ...author },
  ]);
}

/** A call made twice gets its results in the recorded order. */
function take(unused: RecordedCall[], call: ToolCall): RecordedCall | undefined {
  const index = unused.findIndex((recorded) => isSame(recorded, call));
  return index < 0 ? undefined : unused.splice(index, 1)[0];
}

function isSame({ tool, args }: RecordedCall, call: ToolCall): boolean {
  return tool === call.name && canonicalJson(args) === canonicalJson(call.arguments);
}
