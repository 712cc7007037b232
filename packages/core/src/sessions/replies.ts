import type { TurnResult } from "../log/turn-result.js";
import { textOf } from "../model/messages.js";
import type { Session } from "./address.js";
import type { Sessions } from "./sessions.js";

/**
 * All that the model said in a turn that has ended, as one text. A result's `text` is only the last of it, and a
 * model often gives its answer before a call and a mere "saved" after it.
 */
export async function wholeReply(
  sessions: Pick<Sessions, "entriesBackwards">,
  session: Session,
  { inputs, text }: Pick<TurnResult, "inputs" | "text">,
): Promise<string> {
  const [first = ""] = inputs;
  let said: string[] | undefined;
  for await (const { entry } of sessions.entriesBackwards(session)) {
    if (entry.type === "turn_ended" && entry.inputs.includes(first)) said = [];
    else if (entry.type === "assistant") said?.unshift(textOf(entry.content));
    else if (entry.type === "user" && entry.from?.key === first) break;
  }
  return [...new Set(said?.filter((part) => part.trim()))].join("\n\n") || text;
}
