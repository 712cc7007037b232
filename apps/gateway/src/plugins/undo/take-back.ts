import { type Summary, type Undone, undo } from "@openclaw/changes";
import { OpenClawError, type Target } from "@openclaw/core";
import type { AgentParts } from "../../plugin.js";
import { FILES_NAMED, listOf } from "./api.js";
import { recorderOf } from "./recorder.js";

export interface UndoParams extends Omit<Target, "agentId"> {
  id?: string | undefined;
  redo?: boolean | undefined;
}

/** With no session named, "the last turn" is the agent's last, in whichever session. */
export async function undoTurn(
  parts: AgentParts,
  { id, redo, ...target }: UndoParams,
): Promise<Undone & { text: string }> {
  const { sessions } = parts.context.runtime;
  const agentId = parts.agent.id;
  const session =
    target.sessionId || target.sessionKey ? await sessions.require({ ...target, agentId }) : undefined;
  const undone = await undo(recorderOf(parts), {
    id,
    redo,
    among: ({ sessionId }) => !session || sessionId === session.sessionId,
    check: (set) => refuseIfRunning(parts, set),
  });
  const { of, restored, removed } = undone;
  if (of && undone.id) {
    const deed = of.kind === "undo" ? "reversed their undo of" : "undid";
    await tell(
      parts,
      of,
      `The user ${deed} the changes made for ${JSON.stringify(of.text)}. That changed ${listOf([...restored, ...removed])}. Do not rely on what you saw in them before.`,
    );
  }
  return { ...undone, text: describeUndo(undone, redo) };
}

/** Tells the model in a session, unless that session is gone or never was. */
export async function tell(
  { context, agent }: AgentParts,
  { sessionId, sessionKey }: Target,
  text: string,
): Promise<void> {
  const { sessions } = context.runtime;
  const byKey = sessionKey ? await sessions.find({ agentId: agent.id, sessionKey }) : undefined;
  const target =
    sessionId && byKey?.sessionId !== sessionId ? { agentId: agent.id, sessionId } : byKey && { sessionKey };
  if (target && (await sessions.require(target).catch(() => undefined))) await sessions.tell(target, text);
}

async function refuseIfRunning({ context, agent }: AgentParts, { id, sessionId }: Summary): Promise<void> {
  const { sessions } = context.runtime;
  const session = sessionId ? await sessions.find({ agentId: agent.id, sessionId }) : undefined;
  if (session && (await sessions.inspect(session)).turnId === id)
    throw new OpenClawError(
      "turn_open",
      "That turn has not ended. Wait for it, or send /stop, and then undo it.",
    );
}

function describeUndo(
  { of, id, restored, removed, partial, conflicts, skipped }: Undone,
  redo: boolean | undefined,
): string {
  if (!of) return redo ? "Nothing to redo." : "Nothing to undo.";
  const verb = !id ? "Nothing was restored for" : of.kind === "undo" ? "Redid" : "Undid";
  const lines = (label: string, paths: readonly string[]): string[] => [
    ...paths.slice(0, FILES_NAMED).map((path) => `  ${label}  ${path}`),
    ...(paths.length > FILES_NAMED ? [`  ${label}  ${paths.length - FILES_NAMED} more`] : []),
  ];
  return [
    `${verb} ${of.id} ${JSON.stringify(of.text)}`,
    ...lines("restored", restored),
    ...lines("removed ", removed),
    ...conflicts.map((path) => `  conflict  ${path} has changed since, and was left alone`),
    ...skipped.map(({ path, reason }) => `  skipped   ${path}: ${reason}`),
    ...(partial ? ["The undo was partial: each conflict and skipped file was left as it is."] : []),
  ].join("\n");
}
