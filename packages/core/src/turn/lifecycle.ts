import { leavesWorkOpen } from "@openclaw/internal";
import { messageOf, OpenClawError } from "../errors.js";
import type { NewEntry } from "../log/entries.js";
import type { SessionLog } from "../log/session-log.js";
import { endingOf, type TurnResult } from "../log/turn-result.js";
import { textOf } from "../model/messages.js";
import type { Origin } from "../origin.js";
import { promptUpdates } from "../prompt/freeze.js";
import type { Scope } from "../scope.js";
import type { Session } from "../sessions/address.js";
import { narrowed, offeredTo } from "../sessions/audience.js";
import { interruptedResult } from "./calls.js";
import { gatherOffers, openTurn, type Services, type Streamed, type TurnContext } from "./context.js";
import { type Deadline, startDeadline } from "./deadline.js";
import { runSteps } from "./loop.js";
import { admission, inputsForNewTurn } from "./queue.js";

/** A turn that keeps taking the process down must not do so for ever. */
const MAX_RESUMES = 5;

/** A session, held for writing, in which a turn can run. */
export interface Stage {
  services: Services;
  session: Session;
  log: SessionLog;
  controller: AbortController;
  stream(event: Streamed): void;
}

/**
 * Resumes the open turn, or starts one for the waiting inputs, and sees it to its end.
 * Rejects, and leaves the turn open for later, when the log cannot be written or the runtime shuts down.
 */
export async function takeTurn(stage: Stage): Promise<TurnResult | undefined> {
  const { log, controller } = stage;
  const origin = log.state.turn?.origin ?? log.state.queue[0]?.origin;
  if (!origin) return undefined;
  const notices: string[] = [];
  let context: TurnContext | undefined;
  let failure: unknown;
  let deadline: Deadline | undefined;
  try {
    context = await prepare(stage, origin, (text) => notices.push(text));
    if (log.state.turn) await resume(context);
    else await begin(stage, origin, context, await briefings(context, (text) => notices.push(text)));
    if (!log.state.turn) return undefined;
    for (const text of log.problems.splice(0)) log.notify(text, { once: false });
    for (const text of notices) log.notify(text, { once: true });
    deadline = startDeadline(context, controller);
    await runSteps({ ...context, approver: deadline.approver });
  } catch (error) {
    failure = controller.signal.aborted ? controller.signal.reason : error;
    if (log.failed) throw error;
    if (leavesWorkOpen(failure)) throw failure;
    // The agent could not even be loaded. The input still belongs in the history.
    if (!log.state.turn) await begin(stage, origin, undefined);
    if (!log.state.turn) return undefined;
  } finally {
    deadline?.clear();
  }
  const result = await endTurn(log, failure);
  return context ? tellExtensions(context, result) : result;
}

/** Loads the agent as it is now, so that an edit to its files or settings applies from the next turn. */
export async function prepare(stage: Stage, from: Origin, notify: Scope["notify"]): Promise<TurnContext> {
  const { services, session, log, controller, stream } = stage;
  const definition = await services.agent(session.agentId);
  const { audience } = log.state;
  const origin = narrowed(from, audience);
  const scope: Scope = {
    ...session,
    origin,
    timeZone: definition.timeZone,
    now: () => new Date(services.clock.now()),
    notify: (text) => log.notify(text, { once: true }),
    exposure: () => log.state.exposure,
    expose: (cause) => log.appendUnflushed(({ exposure }) => (exposure ? [] : [{ type: "exposed", cause }])),
  };
  const reader = offeredTo(origin, audience);
  const offers = await gatherOffers(definition, { ...scope, origin: reader, notify });
  const { signal } = controller;
  return { ...services, ...offers, session, definition, log, scope, offeredTo: reader, signal, stream };
}

/** Closes the open turn. Each call that it leaves behind gets a result, so the history stays valid. */
export async function endTurn(log: SessionLog, failure: unknown): Promise<TurnResult> {
  const turn = openTurn({ log });
  const ending = {
    turnId: turn.id,
    inputs: turn.inputs.map(({ key }) => key),
    usage: turn.usage,
    ...endingOf(failure),
  };
  await log.append([
    ...turn.pending.map(interruptedResult),
    { type: "turn_ended", origin: turn.origin, ...ending },
  ]);
  return { ...ending, text: turn.text, model: turn.model, notices: turn.notices };
}

/** Adds the extensions' sections to the turn's, and gives their notes. */
async function briefings(context: TurnContext, notify: Scope["notify"]): Promise<NewEntry[]> {
  const inputs = inputsForNewTurn(context.log.state).map(({ content }) => textOf(content));
  const notes: NewEntry[] = [];
  for (const { brief } of context.definition.extensions) {
    if (!brief) continue;
    const scope = { ...context.scope, origin: context.offeredTo, notify };
    const { note, sections = [] } = (await brief(inputs, scope)) ?? {};
    context.sections.push(...sections);
    if (note) notes.push({ type: "context", text: note });
  }
  return notes;
}

function begin(
  { log, controller }: Stage,
  origin: Origin,
  context: TurnContext | undefined,
  notes: readonly NewEntry[] = [],
): Promise<void> {
  return log.appendUnflushed((state) => {
    const inputs = inputsForNewTurn(state);
    // The input that we prepared for was dropped meanwhile. Another may need different rights.
    if (controller.signal.aborted || inputs[0]?.origin !== origin) return [];
    const updates = context ? promptUpdates(state.prompt, context) : [];
    return [...updates, ...notes, ...admission(state, inputs, crypto.randomUUID().slice(0, 8))];
  });
}

async function resume(context: TurnContext): Promise<void> {
  const { resumes, pending, owesReply } = openTurn(context);
  if (!owesReply) return;
  if (resumes >= MAX_RESUMES) {
    throw new OpenClawError(
      "turn_abandoned",
      `This turn was cut short ${resumes} times in a row and is not tried again. Send a message to go on.`,
    );
  }
  // A question that nobody answered is asked again. Nothing else is repeated.
  const interrupted = pending[0]?.questionId === undefined ? pending.map(interruptedResult) : [];
  const updates = promptUpdates(context.log.state.prompt, context);
  await context.log.append([{ type: "turn_resumed" }, ...interrupted, ...updates]);
}

async function tellExtensions({ definition, scope }: TurnContext, result: TurnResult): Promise<TurnResult> {
  const notices = [...result.notices];
  for (const extension of definition.extensions) {
    try {
      await extension.turnEnded?.(result, { ...scope, notify: (text) => notices.push(text) });
    } catch (error) {
      notices.push(`The extension "${extension.name}" failed after the turn: ${messageOf(error)}`);
    }
  }
  return { ...result, notices };
}
