import { serialByKey } from "@openclaw/internal";
import { isFromOutside } from "../attachments/reference.js";
import { CommandKeys } from "../commands/command-keys.js";
import { type FoundCommand, findCommand, parseCommand } from "../commands/dispatch.js";
import { OpenClawError } from "../errors.js";
import type { Command, CommandResult } from "../extension.js";
import { type QueueMode, type TurnOptions, turnOptionsSchema } from "../log/input.js";
import { resultWithoutTurn, type TurnResult } from "../log/turn-result.js";
import { attachmentsOf, type ImageBlock, type TextBlock, textContent } from "../model/messages.js";
import { isPrivate, type Origin, OWNER } from "../origin.js";
import type { Address, Session, Target } from "../sessions/address.js";
import { checkAudience } from "../sessions/audience.js";
import { isResetTrigger, renewIfExpired, resetByTrigger } from "../sessions/reset.js";
import { findOrStartSession } from "../sessions/resolve.js";
import type { Records } from "../storage/records.js";
import { timeStamp } from "../time.js";
import type { Agent } from "../turn/context.js";
import { resolveModel } from "../turn/models.js";
import { type Arrival, acknowledge } from "./acknowledge.js";
import type { Engine } from "./engine.js";

const MAX_TEXT_CHARS = 4 * 1024 * 1024;
const ALREADY_TAKEN = "That command was received before, and is not run again.";

export interface NewInput extends Target, TurnOptions {
  text: string;
  images?: readonly ImageBlock[] | undefined;
  /** Blocks that each carry an `attachment`, whose content is in the runtime's store already. */
  attachments?: readonly TextBlock[] | undefined;
  /** An input whose key the session has seen lately is not run again. */
  key?: string | undefined;
  /** The owner, in private, by default. */
  origin?: Origin | undefined;
  /** Overrides the session's queue mode. */
  mode?: QueueMode | undefined;
  /** Told to the model just before the input. */
  instructions?: string | undefined;
  /** Set when it holds text that someone other than the owner may have written. It says in a few words whose. */
  exposedBy?: string | undefined;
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
  commandKeys?: Records,
): (input: NewInput) => Promise<Receipt> {
  const inOrder = serialByKey();
  const keys = new CommandKeys(commandKeys);

  async function submit(given: NewInput): Promise<Receipt> {
    checkSize(given);
    const input = { ...given, key: given.key ?? crypto.randomUUID(), origin: given.origin ?? OWNER };
    // Inputs to one address are stored in the order they came, though finding their session takes time.
    const place = JSON.stringify([input.agentId, input.sessionKey, input.sessionId]);
    return inOrder(place, async () => admit(await engine.addressOf(input), input));
  }

  async function admit(address: Address, input: Keyed): Promise<Receipt> {
    const agent = await engine.services.agent(address.agentId);
    if (input.model !== undefined) resolveModel(agent, input.model);
    const { origin, key, text } = input;
    let session = await findOrStartSession(engine.store, address);
    if (!isPrivate(origin)) checkAudience((await engine.lanes.peek(session)).audience, origin);

    const mayCommand =
      !input.literal && origin.source === "user" && (origin.sender === "owner" || origin.chat === "direct");
    const isReset = mayCommand && isResetTrigger(agent, text);
    const typed = mayCommand && !isReset ? parseCommand(text) : undefined;
    const command = typed && (await findCommand(engine, builtins, { session, origin, ...typed }));
    if (!isReset && !command) {
      session = await renewIfExpired(engine, agent, address, session, origin);
      return acknowledge(engine, agent, session, stored(engine, agent, input));
    }

    const known = keys.receiptOf(address, key);
    if (known) return { ...known, status: "duplicate" };
    if (!(await keys.claim(address, key))) {
      // A command that turned into an input has its result in the log.
      if ((await engine.lanes.peek(session)).recentKeys.includes(key))
        return acknowledge(engine, agent, session, stored(engine, agent, input));
      const run = async (): Promise<CommandResult> => ({ reply: ALREADY_TAKEN });
      return { ...start({ session, notices: [], run }, input), status: "duplicate" };
    }
    const receipt = command ? start(command, input) : await reset(agent, address, input);
    keys.keep(address, receipt);
    return receipt;
  }

  async function reset(agent: Agent, address: Address, input: Keyed): Promise<Receipt> {
    const { session, rest, reply } = await resetByTrigger(engine, agent, address, input.text, input.origin);
    if (rest || input.images?.length || input.attachments?.length)
      return acknowledge(engine, agent, session, stored(engine, agent, { ...input, text: rest }));
    return start({ session, notices: [], run: async () => ({ reply }) }, input);
  }

  /** A command may be slow, and must not hold up the inputs behind it. */
  function start({ session, run, notices }: FoundCommand, input: Keyed): Receipt {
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
          : (
              await submit({
                ...input,
                text: result.input,
                exposedBy: result.exposedBy ?? input.exposedBy,
                literal: true,
              })
            ).done,
      )
      .catch((error: unknown) => answer({ error }));
    return { session, key: input.key, status: "command", done };
  }

  return submit;
}

type Keyed = NewInput & { key: string; origin: Origin };

export function stored(engine: Engine, agent: Agent, input: Keyed): Arrival {
  const { key, text, images = [], attachments = [], instructions, origin, mode } = input;
  const content = [...(text ? textContent(text) : []), ...images, ...attachments];
  const stamp = timeStamp(engine.services.clock.now(), agent.timeZone);
  const foreign = attachmentsOf(content).find(isFromOutside);
  const exposedBy =
    input.exposedBy ??
    (origin.sender === "guest"
      ? "a guest's message"
      : foreign && `the attachment ${JSON.stringify(foreign.name)}`);
  return {
    key,
    content,
    instructions,
    exposedBy,
    stamp,
    origin,
    mode,
    options: turnOptionsSchema.parse(input),
  };
}

export function checkSize({ text, images, attachments }: NewInput): void {
  if (!text.trim() && !images?.length && !attachments?.length)
    throw new OpenClawError("empty_input", "The message is empty.");
  if (text.length > MAX_TEXT_CHARS) {
    throw new OpenClawError(
      "input_too_large",
      `The message has ${text.length} characters; the limit is ${MAX_TEXT_CHARS}. Put it in a file that the agent can read.`,
    );
  }
}
