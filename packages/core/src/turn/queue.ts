import type { Carry } from "../log/carry.js";
import type { NewEntry } from "../log/entries.js";
import type { Input } from "../log/input.js";
import type { SessionState } from "../log/state.js";
import { attachmentsOf } from "../model/messages.js";

type Terms = Pick<Input, "origin" | "options">;

/** The waiting inputs that make up the next turn: the first, and those behind it that merge with it. */
export function inputsForNewTurn({ queue }: Carry): Input[] {
  const [first] = queue;
  if (!first) return [];
  if (first.mode === "followup") return [first];
  return leading(queue, (input) => input.mode !== "followup" && onSameTerms(input, first));
}

/** The waiting inputs that join the running turn before its next request. */
export function steeringInputs({ queue, turn }: Carry): Input[] {
  if (!turn?.owesReply) return [];
  return leading(queue, (input) => input.mode === "steer" && onSameTerms(input, turn));
}

/** The entries that move inputs from the queue into a turn's history. */
export function admission(
  { history, exposure }: SessionState,
  inputs: readonly Input[],
  turnId: string,
): NewEntry[] {
  // The owner's API client sends the same instructions with every input, and the model needs them once.
  // With anyone else's input they say whose it is, so each has its own.
  const latest = history.findLast((entry) => entry.type === "context")?.text;
  const isRepeat = (text: string, { source, sender }: Input["origin"]): boolean =>
    text === latest && source === "user" && sender === "owner";
  return inputs.flatMap(({ content, instructions, key, stamp, origin, exposedBy }): NewEntry[] => [
    ...(exposedBy && !exposure ? [{ type: "exposed" as const, cause: exposedBy }] : []),
    ...(instructions && !isRepeat(instructions, origin)
      ? [{ type: "context" as const, text: instructions }]
      : []),
    { type: "user", content, from: { turnId, key, stamp, origin } },
    ...attachmentsOf(content).flatMap(({ notice: text }): NewEntry[] =>
      text ? [{ type: "notice", text, once: false }] : [],
    ),
  ]);
}

/** A turn has one sender's rights and one place to reply, so a guest can never steer the owner's turn. */
function onSameTerms(a: Terms, b: Terms): boolean {
  return canonical(a) === canonical(b);
}

function canonical({ origin, options }: Terms): string {
  const { source, sender, chat, channel, route = {} } = origin;
  const { model, thinking, chargeTo, allowance } = options;
  const where = Object.entries(route).sort();
  return JSON.stringify([source, sender, chat, channel, where, model, thinking, chargeTo, allowance]);
}

function leading(queue: readonly Input[], fits: (input: Input) => boolean): Input[] {
  const end = queue.findIndex((input) => !fits(input));
  return end < 0 ? [...queue] : queue.slice(0, end);
}
