import { type Session, type Sessions, type TurnResult, textOf } from "@openclaw/core";

export type Ending = Pick<TurnResult, "inputs" | "text" | "error" | "notices"> &
  Partial<Pick<TurnResult, "usage">>;

/** What a session's log says became of an input. Unlike submitting its key again, this can never run anything. */
export async function fateOf(
  sessions: Sessions,
  session: Session,
  key: string,
): Promise<Ending | "open" | "unknown"> {
  let ending: Ending | undefined;
  for await (const { entry } of sessions.entriesBackwards(session)) {
    if (ending) {
      if (entry.type === "assistant" && textOf(entry.content))
        return { ...ending, text: textOf(entry.content) };
      if (entry.type === "user" && entry.from?.key === ending.inputs[0]) return ending;
    } else if (entry.type === "turn_ended" && entry.inputs.includes(key)) {
      ending = { inputs: entry.inputs, error: entry.error, text: "", notices: [] };
    } else if (entry.type === "inputs_dropped" && entry.keys.includes(key)) {
      return { inputs: [key], text: "", error: { code: "aborted", message: "Stopped." }, notices: [] };
    } else if (entry.type === "input" && entry.input.key === key) return "open";
  }
  return ending ?? "unknown";
}
