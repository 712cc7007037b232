import type { Author } from "@openclaw/changes";
import { ALLOW, type CallContext, type Extension, type Scope, type Traits } from "@openclaw/core";
import { isRecord, shorten } from "@openclaw/internal";
import { type AgentParts, oncePer } from "../../plugin.js";
import { RECORDING } from "./api.js";
import type { EndWatch } from "./watch.js";

const INPUT_CHARS = 200;

/** Loaded by the first call that can change something, so a turn that only talks pays nothing. */
const load = (): Promise<typeof import("./watch.js")> => import("./watch.js");

/** The running turns that have changed something. */
const changingTurns = oncePer((_: AgentParts["context"]) => new Set<string>());

/** Records one write to a real path. */
export async function recordChange(
  parts: AgentParts,
  path: string,
  by: Scope | CallContext,
  change: () => Promise<void>,
): Promise<void> {
  await (await load()).recordWrite(parts, path, authorOf(by), by, change);
  if ("turnId" in by && by.inputs.length > 0) changingTurns(parts.context).add(by.turnId);
}

/** Records what programs do. Nobody knows beforehand what they will touch, so all that they can change is watched. */
export function commandRecorder(parts: AgentParts): Extension {
  /** By turn, the watch over a command that went on in the background. */
  const lingering = new Map<string, EndWatch>();

  return {
    name: RECORDING,

    policy: async (call, context) =>
      runsCommands(call) ? (await load()).judgeLoss(parts, call.args, context) : ALLOW,

    async intercept(call, context, run) {
      if (!runsCommands(call)) return run();
      const { turnId } = context;
      // A call outside a turn has no inputs, and no end of turn to wait for.
      const isInTurn = context.inputs.length > 0;
      if (isInTurn) changingTurns(parts.context).add(turnId);
      // A new look before each command keeps whatever the owner has saved since the last one.
      const isLingering = lingering.has(turnId);
      await lingering.get(turnId)?.(context);
      const end = await (await load()).watch(
        parts,
        isLingering ? undefined : call.args,
        authorOf(context),
        context,
      );
      if (isLingering) lingering.set(turnId, end);
      try {
        const result = await run();
        if (isRecord(result.details) && result.details.status === "running" && isInTurn)
          lingering.set(turnId, end);
        return result;
      } finally {
        if (!lingering.has(turnId)) await end(context);
      }
    },

    async turnEnded({ turnId = "" }, scope) {
      const end = lingering.get(turnId);
      lingering.delete(turnId);
      await end?.(scope);
      if (changingTurns(parts.context).delete(turnId)) await (await load()).sumUp(parts, turnId, scope);
    },
  };
}

/** A tool that does not say how it acts may be a program on this machine. */
function runsCommands({ effects, acts = "commands" }: Traits): boolean {
  return effects !== "none" && acts === "commands";
}

function authorOf(by: Scope | CallContext): Author {
  const { sessionId, sessionKey } = by;
  const author =
    "turnId" in by
      ? ({ id: by.turnId, kind: "turn", text: shorten(by.inputs.join(" "), INPUT_CHARS) } as const)
      : ({ id: crypto.randomUUID().slice(0, 8), kind: "summary", text: "" } as const);
  return { ...author, sessionId, sessionKey };
}
