import { ALLOW, messageOf, type Verdict } from "@openclaw/core";
import type { ExecArgs } from "../exec/tools.js";
import type { BuiltinOptions } from "../options.js";
import type { Placement } from "../sandbox/placement.js";
import { type AllowlistEntry, execAllowlist } from "./allowlist.js";
import { readApprovalsFile } from "./approvals-file.js";
import { ruleFor } from "./modes.js";

/** Whether a command may run. Whatever cannot be worked out is a no. */
export async function judgeCommand(
  args: ExecArgs,
  placement: Placement,
  options: BuiltinOptions,
): Promise<Verdict> {
  if ("refusal" in placement) return { kind: "deny", reason: placement.refusal };
  try {
    return await judge(args, placement.executor.sandbox !== "none", options);
  } catch (error) {
    return { kind: "deny", reason: messageOf(error) };
  }
}

async function judge(args: ExecArgs, sandboxed: boolean, options: BuiltinOptions): Promise<Verdict> {
  const { agentId, approvals } = options;
  const file = await readApprovalsFile(options.stateDir, agentId);
  const rule = ruleFor(options.config, file, sandboxed);
  if (rule.unlisted === "allow") return ALLOW;
  if (rule.listed === "deny") {
    return { kind: "deny", reason: "Commands are turned off, by tools.exec or by exec-approvals.json." };
  }

  const own = execAllowlist(approvals, agentId);
  const entries = [
    ...file.allowlist,
    ...(await execAllowlist(approvals, "*").entries()),
    ...(await own.entries()),
  ];
  const { matchAllowlist } = await import("./match.js");
  const { listed, missing } = await matchAllowlist(args, entries, options);
  const outcome = listed ? rule.listed : rule.unlisted;
  if (outcome === "allow") return ALLOW;
  const listing = "list the program with `openclaw approvals allowlist add <program>`";
  if (outcome === "deny") {
    return {
      kind: "deny",
      reason: `The allowlist does not cover this command; substitution, redirection and env are never covered. The owner can ${listing}.`,
    };
  }

  const lasting = rule.listed === "allow" ? missing : [];
  return {
    kind: "ask",
    question: question(args, sandboxed, lasting),
    remember: lasting.length > 0 ? () => own.add(lasting) : undefined,
    hint: `To run it unasked, ${sandboxed ? "" : "use a sandbox (bubblewrap), "}${listing}, or set tools.exec.mode to "full".`,
  };
}

function question(args: ExecArgs, sandboxed: boolean, lasting: readonly AllowlistEntry[]): string {
  const covered = lasting.map(({ pattern }) => (pattern.startsWith("=") ? "this exact command" : pattern));
  const lines = [
    `Run this command ${sandboxed ? "in the sandbox" : "with your full rights"}?`,
    args.command,
    args.workdir && `In: ${args.workdir}`,
    ...Object.entries(args.env ?? {}).map(([name, value]) => `With: ${name}=${value}`),
    (args.background || args.pty) && "The agent can send it more input without asking again.",
    covered.length > 0 && `"Always" allows ${covered.join(", ")}.`,
  ];
  // A carriage return, an escape sequence or a change of direction could hide a part of the command.
  const escaped = (char: string): string => `\\u{${char.codePointAt(0)?.toString(16)}}`;
  return lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, escaped);
}
