import { messageOf, OpenClawError } from "../errors.js";
import { NO_TOTALS, type Totals } from "../usage/totals.js";

export interface TurnResult {
  /** Empty when no turn ran. */
  turnId: string;
  /** The keys of the inputs that this turn answered. */
  inputs: readonly string[];
  status: "ok" | "aborted" | "error";
  /** The last thing the model said. */
  text: string;
  error?: { code: string; message: string } | undefined;
  /** Who gave the last reply. */
  model?: { provider: string; id: string };
  usage: Totals;
  /** Things the user should know, such as a cut file or a switch of model. */
  notices: readonly string[];
}

/** The result for inputs that no turn answered: commands, and inputs that were dropped or left waiting. */
export function resultWithoutTurn(
  inputs: readonly string[],
  outcome: { text: string } | { error: unknown },
): TurnResult {
  const base = { turnId: "", inputs, usage: NO_TOTALS, notices: [] };
  if ("text" in outcome) return { ...base, status: "ok", text: outcome.text };
  return { ...base, ...endingOf(outcome.error), text: "" };
}

export function endingOf(failure: unknown): Pick<TurnResult, "status" | "error"> {
  if (failure === undefined) return { status: "ok" };
  const code = OpenClawError.is(failure) ? failure.code : "internal";
  return { status: code === "aborted" ? "aborted" : "error", error: { code, message: messageOf(failure) } };
}
