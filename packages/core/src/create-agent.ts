import type { AgentDefinition } from "./agent.js";
import { OpenClawError } from "./errors.js";
import { createRuntime, type Runtime, type RuntimeOptions } from "./runtime/runtime.js";
import type { NewInput } from "./runtime/submit.js";

export interface AskOptions extends Omit<NewInput, "text" | "agentId"> {
  /** Stops the turn. */
  signal?: AbortSignal;
  /** Gets the reply's text as it streams. */
  onText?(text: string): void;
}

export interface EmbeddedAgent {
  /** Runs a turn and gives the reply. Throws an `OpenClawError` if the turn fails or is stopped. */
  ask(text: string, options?: AskOptions): Promise<string>;
  /** For everything else: events, sessions, closing. */
  readonly runtime: Runtime;
}

/** A runtime with one agent in it. Calls continue one conversation unless given a `sessionKey`. */
export function createAgent(
  options: AgentDefinition & Pick<RuntimeOptions, "store" | "ledger" | "approver" | "clock">,
): EmbeddedAgent {
  const { store, ledger, approver, clock, ...definition } = options;
  const runtime = createRuntime({ store, ledger, approver, clock, agent: () => definition });

  async function ask(text: string, { signal, onText, ...input }: AskOptions = {}): Promise<string> {
    signal?.throwIfAborted();
    const key = input.key ?? crypto.randomUUID();
    const unsubscribe = runtime.subscribe((event) => {
      if (event.type === "delta" && event.kind === "text" && event.inputs.includes(key)) onText?.(event.text);
    });
    let stop = (): void => {};
    try {
      const { session, done } = await runtime.submit({ mode: "followup", ...input, text, key });
      stop = () => void runtime.abort(session, key).catch(() => {});
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
      const result = await done;
      if (result.error) throw new OpenClawError(result.error.code, result.error.message);
      return result.text;
    } finally {
      unsubscribe();
      signal?.removeEventListener("abort", stop);
    }
  }
  return { ask, runtime };
}
