import type { Extension } from "../extension.js";
import type { Approver, CheckedCall, Decision, Question, Verdict } from "./policy.js";
import type { CallContext, Tool, ToolResult } from "./tool.js";
import { type Access, admits, traitsOf } from "./traits.js";

export interface Gate {
  extensions: readonly Extension[];
  defaultAccess?: Access | undefined;
  /** Puts the question that the policies raised. */
  ask(question: Pick<Question, "text" | "call" | "decisions">): ReturnType<Approver>;
}

export function checkedCall(tool: Tool, args: unknown): CheckedCall {
  return { name: tool.name, args, ...traitsOf(tool) };
}

/** What the gate judges and the tool gets: the arguments as the extensions revise them, parsed. */
export async function argumentsFor(
  extensions: readonly Extension[],
  tool: Tool,
  given: Record<string, unknown>,
  context: CallContext,
): Promise<unknown> {
  let raw = given;
  for (const extension of extensions)
    if (extension.revise) raw = (await extension.revise({ name: tool.name, arguments: raw }, context)) ?? raw;
  return tool.parse(raw);
}

/** The one gate that every tool call passes. Gives the reason for a refusal, or undefined to let it run. */
export async function refusalOf(
  gate: Gate,
  call: CheckedCall,
  context: CallContext,
): Promise<string | undefined> {
  // Others may speak in a turn after its tools were offered.
  if (!admits(call.access ?? gate.defaultAccess ?? "anyone", context.origin))
    return `Denied: The tool ${call.name} is only for the owner${context.origin.sender === "owner" ? ", in private" : ""}.`;
  const asks: Extract<Verdict, { kind: "ask" }>[] = [];
  for (const extension of gate.extensions) {
    const verdict = await extension.policy?.(call, context);
    if (verdict?.kind === "deny") return `Denied: ${verdict.reason}`;
    if (verdict?.kind === "ask") asks.push(verdict);
  }
  if (asks.length === 0) return undefined;

  const text = asks.map(({ question }) => question).join("\n");
  const canRemember = asks.every(({ remember }) => remember);
  const decisions: Decision[] = canRemember ? ["allow-once", "allow-always", "deny"] : ["allow-once", "deny"];
  const decision = await gate.ask({ text, call, decisions });
  if (decision === "deny")
    return "Denied by the user. Do not try to get round this; ask what they would like instead.";
  if (decision === undefined) {
    if (asks.every(({ optional }) => optional)) return undefined;
    const hints = asks.flatMap(({ hint }) => hint ?? []);
    const refusal = [
      `Denied: this ${call.name} call needs approval, and nobody is there to give it.`,
      text,
      ...hints,
    ];
    context.notify(refusal.join(" "));
    return refusal.join(" ");
  }
  if (decision === "allow-always") for (const { remember } of asks) await remember?.();
  for (const { allowed } of asks) allowed?.();
  return undefined;
}

/** Runs a call that has passed the gate, inside every interceptor. The first extension's is the outermost. */
export function runIntercepted(
  extensions: readonly Extension[],
  tool: Tool,
  args: unknown,
  context: CallContext,
): Promise<ToolResult> {
  const call = checkedCall(tool, args);
  return extensions.reduceRight(
    (run, extension) => () => extension.intercept?.(call, context, run) ?? run(),
    () => tool.run(args, context),
  )();
}
