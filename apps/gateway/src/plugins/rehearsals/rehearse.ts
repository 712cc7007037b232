import { join } from "node:path";
import { type Applied, type Rehearsal, Rehearsals, Views } from "@openclaw/changes";
import { formatCost, type NewInput, OpenClawError } from "@openclaw/core";
import { diskFiles, findSandbox } from "@openclaw/tools";
import type { AgentParts } from "../../plugin.js";
import { listOf, UNDO } from "../undo/api.js";
import { holding } from "./holding.js";
import { stage } from "./stage.js";

export async function rehearsalsOf(parts: AgentParts): Promise<Rehearsals> {
  return new Rehearsals(await parts.context.need(UNDO).recorder(parts));
}

export interface RehearseOptions {
  signal: AbortSignal;
  /** The chat that a real run would send its reply to. */
  destination?: object | undefined;
}

/** Runs a real turn on a throw-away view of the workspace and the session, and keeps the outcome for `apply`. */
export async function rehearse(
  parts: AgentParts,
  input: NewInput,
  { signal, destination }: RehearseOptions,
): Promise<Rehearsal> {
  const { context, loaded } = parts;
  const { runtime } = context;
  // A real turn is checked when it opens its session for writing, which this one never does.
  await context.guard("turn");
  await context.agents.definition(parts.agent.id);
  const { root, options } = await context.need(UNDO).recorder(parts);
  const view = new Views(root, diskFiles, options.excluded, join(options.cacheDir, "stand-in"));
  const found = await findSandbox(loaded.env);
  // The macOS sandbox cannot show one folder in place of another.
  const sandbox = found?.sandbox === "bubblewrap" ? found : undefined;
  const tools = await stage(parts, view, sandbox);
  const { held, extension, approver } = holding(tools.tools, { sandboxed: sandbox !== undefined });
  try {
    const {
      text: reply,
      error,
      usage,
    } = await runtime.trials
      .rehearse(input, { signal, approver, adapt: (extensions) => [extension, ...tools.adapt(extensions)] })
      .finally(tools.stop);
    const didNothing = usage.output === 0 && !reply;
    if (error && signal.aborted)
      throw new OpenClawError("aborted", `Stopped, and nothing was changed. Cost: ${formatCost(usage)}.`);
    if (error && didNothing) throw new OpenClawError(error.code, error.message);
    if (destination && reply)
      held.push({
        tool: "message",
        args: { ...destination, message: reply },
        reason: "the job sends its reply to a chat",
      });
    const { sessionId, sessionKey } = (await runtime.sessions.find(input)) ?? {};
    const about = {
      input: input.text,
      reply,
      error: error?.message,
      held,
      usage,
      sessionId,
      sessionKey,
      ...(view.folders.length > 0 && { folders: view.folders }),
    };
    return await (await rehearsalsOf(parts)).saveOutcome(about, await view.outcome());
  } finally {
    await view.dispose();
  }
}

export async function applyRehearsal(parts: AgentParts, id: string): Promise<Applied & { text: string }> {
  const result = await (await rehearsalsOf(parts)).apply(id);
  const { applied, input, held, skipped } = result;
  if (applied.length > 0)
    await parts.context
      .need(UNDO)
      .tell(
        parts,
        result,
        `The user rehearsed ${JSON.stringify(input)} with you and applied its changes to ${listOf(applied)}.`,
      );
  const lines = [
    applied.length > 0 ? `Applied: ${listOf(applied)}.` : "There was nothing to apply.",
    ...skipped.map(({ path, reason }) => `Not applied: ${path} (${reason}).`),
    held.length > 0 && `Still not run: ${held.map(({ tool }) => tool).join(", ")}.`,
  ];
  return { ...result, text: lines.filter(Boolean).join("\n") };
}

/** In Markdown, for a chat. */
export function describeRehearsal({ id, reply, error, changes, held, usage }: Rehearsal): string {
  const diffs = changes
    .map(({ path, diff }) => (diff.startsWith("--- ") ? diff : `${path}: ${diff}`))
    .join("");
  const fence = "`".repeat(Math.max(3, ...(diffs.match(/`+/g) ?? []).map((run) => run.length + 1)));
  return [
    reply,
    error,
    diffs ? `${fence}diff\n${diffs}${fence}` : "No file would change.",
    held
      .map(({ tool, args, reason }) => `Held, because ${reason}: ${tool} ${JSON.stringify(args)}`)
      .join("\n"),
    `That was a rehearsal. Cost: ${formatCost(usage)}.${diffs && `\n/rehearse apply ${id}`}\n/rehearse discard ${id}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
