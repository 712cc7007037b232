import type { Totals } from "../usage/totals.js";

export interface TurnResult {
  turnId: string;
  /** The keys of the inputs that this turn answered. */
  inputs: readonly string[];
  status: "ok" | "aborted" | "error";
  /** The last thing the model said. */
  text: string;
  error?: { code: string; message: string };
  /** Who gave the last reply. */
  model?: { provider: string; id: string };
  usage: Totals;
  /** Things the user should know, such as a cut file or a switch of model. */
  notices: readonly string[];
}
