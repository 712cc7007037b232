import { ALLOW, type CallContext, type Extension, messageOf, textOf, type Verdict } from "@openclaw/core";
import { isRecord, recordOf } from "@openclaw/internal";
import type { Watch } from "../watch.js";
import { agentContext, type Fields, type Hooks } from "./hooks.js";

interface Judged {
  params: Fields;
  verdict: Verdict;
  onResolution?: unknown;
}

/**
 * `before_tool_call` both changes and judges a call. It runs once, when the call may be revised, so that the gate
 * sees the arguments that it gave. Its verdict is kept for the gate.
 */
export function callHooks(
  hooks: Hooks,
  watch: Watch,
  workspace: string,
): Pick<Extension, "revise" | "policy" | "intercept"> {
  if (!hooks.has("before_tool_call", "after_tool_call")) return {};
  const judged = new WeakMap<CallContext, Judged>();
  const about = (toolName: string, { callId, turnId }: CallContext): Fields => ({
    toolName,
    toolCallId: callId,
    runId: turnId,
  });
  const contextOf = (name: string, call: CallContext): Fields => ({
    ...agentContext(call, workspace),
    ...about(name, call),
  });

  async function judge(name: string, given: Fields, call: CallContext): Promise<Judged> {
    let outcome: Judged = { params: given, verdict: ALLOW };
    for (const handler of hooks.of("before_tool_call")) {
      const event = { ...about(name, call), params: structuredClone(given) };
      const answer = await watch.insist("before_tool_call", () => handler(event, contextOf(name, call)));
      const { block, blockReason, params, requireApproval } = recordOf(answer);
      if (block)
        return {
          ...outcome,
          verdict: { kind: "deny", reason: String(blockReason ?? `The plugin "${watch.id}" blocked it.`) },
        };
      // What the owner is asked about must not change afterwards.
      if (outcome.verdict.kind === "ask") continue;
      if (isRecord(params)) outcome.params = JSON.parse(JSON.stringify({ ...given, ...params }));
      if (!requireApproval) continue;
      const { title, description, onResolution } = recordOf(requireApproval);
      const question = [`The plugin "${watch.id}" asks about ${name}.`, title, description]
        .filter(Boolean)
        .join("\n");
      outcome = { ...outcome, verdict: { kind: "ask", question }, onResolution };
    }
    return outcome;
  }

  return {
    async revise({ name, arguments: given }, call) {
      const outcome = await judge(name, given, call).catch(
        (error: unknown): Judged => ({ params: given, verdict: { kind: "deny", reason: messageOf(error) } }),
      );
      judged.set(call, outcome);
      return outcome.params;
    },
    policy: async ({ name, args }, call) =>
      (judged.get(call) ?? (await judge(name, recordOf(args), call))).verdict,
    async intercept({ name, args }, call, run) {
      const { params = args, onResolution } = judged.get(call) ?? {};
      if (typeof onResolution === "function")
        await watch.attempt("onResolution", () => onResolution("allow-once"));
      const startedAt = Date.now();
      const tell = (outcome: Fields): void => {
        const event = { ...about(name, call), params, durationMs: Date.now() - startedAt, ...outcome };
        void hooks.tell("after_tool_call", () => event, contextOf(name, call));
      };
      try {
        const result = await run();
        tell({ result, error: result.isError ? textOf(result.content) : undefined });
        return result;
      } catch (error) {
        tell({ error: messageOf(error) });
        throw error;
      }
    },
  };
}
