import { serialByKey } from "../async.js";
import { type FoundCommand, findCommand, parseCommand } from "../commands/dispatch.js";
import { OpenClawError } from "../errors.js";
import type { Command } from "../extension.js";
import { type QueueMode, type TurnOptions, turnOptionsSchema } from "../log/input.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import { type ImageBlock, textContent } from "../model/messages.js";
import { isPrivate, type Origin, OWNER } from "../origin.js";
import type { Address, Session, Target } from "../sessions/address.js";
import { checkAudience } from "../sessions/audience.js";
import { renewIfExpired, resetByTrigger } from "../sessions/reset.js";
import { findOrStartSession } from "../sessions/resolve.js";
import { timeStamp } from "../time.js";
import type { Agent } from "../turn/context.js";
import { resolveModel } from "../turn/models.js";
import { type Arrival, acknowledge } from "./acknowledge.js";
import type { Engine } from "./engine.js";

const MAX_TEXT_CHARS = 4 * 1024 * 1024;

export interface NewInput extends Target, TurnOptions {
  text: string;
  images?: readonly ImageBlock[] | undefined;
  /** An input whose key the session has seen lately is not run again. */
  key?: string | undefined;
  /** The owner, in private, by default. */
  origin?: Origin | undefined;
  /** Overrides the session's queue mode. */
  mode?: QueueMode | undefined;
  /** Told to the model just before the input. */
  instructions?: string | undefined;
  /** Set to pass text that starts with a slash to the model, whatever it looks like. */
  literal?: boolean | undefined;
}

export interface Receipt {
  session: Session;
  key: string;
  status: "accepted" | "duplicate" | "command";
  /** Never rejects: a failure is a result too. For a duplicate, it is the result of the first time. */
  done: Promise<TurnResult>;
}

export function submitter(
  engine: Engine,
  builtins: readonly Command[],
): (input: NewInput) => Promise<Receipt> {
  const inOrder = serialByKey();

  return async function submit(given: NewInput): Promise<Receipt> {
    checkSize(given);
    const input = { ...given, key: given.key ?? crypto.randomUUID(), origin: given.origin ?? OWNER };
    // Inputs to one address are stored in the order they came, though finding their session takes time.
    const place = JSON.stringify([input.agentId, input.sessionKey, input.sessionId]);
    const outcome = await inOrder(place, async () =>
      admit(engine, builtins, await engine.addressOf(input), input),
    );
    if ("status" in outcome) return outcome;

    // A command may be slow, and must not hold up the inputs behind it.
    const { session, run, notices } = outcome;
    const inputs = [input.key];
    const answer = (given: { text: string } | { error: unknown }): TurnResult => {
      const result = { ...resultWithoutTurn(inputs, given), notices };
      engine.events.emit({ type: "result", result, session, inputs });
      return result;
    };
    const done = run()
      .then(async (result) =>
        "reply" in result
          ? answer({ text: result.reply })
          : (await submit({ ...input, text: result.input, literal: true })).done,
      )
      .catch((error: unknown) => answer({ error }));
    return { session, key: input.key, status: "command", done };
  };
}

type Keyed = NewInput & { key: string; origin: Origin };

async function admit(
  engine: Engine,
  builtins: readonly Command[],
  address: Address,
  input: Keyed,
): Promise<Receipt | FoundCommand> {
  const agent = await engine.services.agent(address.agentId);
  if (input.model !== undefined) resolveModel(agent, input.model);
  const { origin } = input;
  let session = await findOrStartSession(engine.store, address);
  if (!isPrivate(origin)) checkAudience((await engine.lanes.peek(session)).audience, origin);

  const mayCommand =
    !input.literal && origin.source === "user" && (origin.sender === "owner" || origin.chat === "direct");
  const reset = mayCommand ? await resetByTrigger(engine, agent, address, input.text, origin) : undefined;
  if (reset) {
    session = reset.session;
    if (reset.rest || input.images?.length)
      return acknowledge(engine, agent, session, stored(engine, agent, { ...input, text: reset.rest }));
    return { session, notices: [], run: async () => reset };
  }
  const typed = mayCommand ? parseCommand(input.text) : undefined;
  const command = typed && (await findCommand(engine, builtins, { session, origin, ...typed }));
  if (command) return command;

  session = await renewIfExpired(engine, agent, address, session, origin);
  return acknowledge(engine, agent, session, stored(engine, agent, input));
}

export function stored(engine: Engine, agent: Agent, input: Keyed): Arrival {
  const { key, text, images = [], instructions, origin, mode } = input;
  const content = [...(text ? textContent(text) : []), ...images];
  const stamp = timeStamp(engine.services.clock.now(), agent.timeZone);
  return { key, content, instructions, stamp, origin, mode, options: turnOptionsSchema.parse(input) };
}

export function checkSize({ text, images }: NewInput): void {
  if (!text.trim() && !images?.length) throw new OpenClawError("empty_input", "The message is empty.");
  if (text.length > MAX_TEXT_CHARS) {
    throw new OpenClawError(
      "input_too_large",
      `The message has ${text.length} characters; the limit is ${MAX_TEXT_CHARS}. Put it in a file that the agent can read.`,
    );
  }
}
