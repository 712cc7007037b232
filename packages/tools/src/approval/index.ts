import { resolve } from "node:path";
import { ALLOW, type CallContext, type CheckedCall, isPrivate, type Verdict } from "@openclaw/core";
import { expandHome } from "@openclaw/internal/disk";
import { reachOf, type Wanted } from "../access/reach.js";
import type { Shell } from "../exec/shell.js";
import type { ExecArgs } from "../exec/tools.js";
import type { BuiltinOptions } from "../options.js";

/** Asks for the folder that a file tool was pointed at, if it is one that can be granted. */
export async function judgeFiles(
  { name, args, effects }: CheckedCall,
  options: BuiltinOptions,
  context: CallContext,
): Promise<Verdict> {
  if (!options.grants || !isPrivate(context.origin)) return ALLOW;
  const { wantedByFiles } = await import("../files/index.js");
  const call = { name, args: args as object, writes: effects !== "none" };
  return askFor(await wantedByFiles(call, options, context), options, context) ?? ALLOW;
}

/** Whether a command may run at all, and then whether it should be granted what it names. Both make one question. */
export async function judgeExec(
  args: ExecArgs,
  shell: Shell,
  options: BuiltinOptions,
  context: CallContext,
): Promise<Verdict> {
  const { judgeCommand } = await import("./judge.js");
  const { cwd } = await reachOf(options, context);
  const placed = cwd
    ? { ...args, workdir: resolve(cwd, expandHome(args.workdir ?? ".", options.home)) }
    : args;
  const verdict = await judgeCommand(placed, await shell.place(context), options);
  const more = verdict.kind !== "deny" && askFor(await shell.wanted(args, context), options, context);
  if (!more) return verdict;
  if (verdict.kind !== "ask") return more;
  const { remember } = verdict;
  return {
    ...verdict,
    question: `${verdict.question}\n${more.question}`,
    allowed: more.allowed,
    remember: remember && (() => remember().then(more.remember)),
  };
}

function askFor(
  wanted: Wanted,
  { grants }: BuiltinOptions,
  context: CallContext,
): Extract<Verdict, { kind: "ask" }> | undefined {
  return wanted.folders.length + wanted.programs.length > 0 ? grants?.ask(wanted, context) : undefined;
}
