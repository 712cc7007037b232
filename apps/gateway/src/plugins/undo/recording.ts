import type { Author, Change } from "@openclaw/changes";
import { type CallContext, type Extension, messageOf, type Scope, shorten } from "@openclaw/core";
import { isRecord } from "@openclaw/internal";
import type { AgentParts } from "../../plugin.js";
import { RECORDING } from "./api.js";

type Place = Pick<AgentParts, "context" | "agent">;
type EndWatch = () => Promise<Change[]>;

const INPUT_CHARS = 200;

/** Loaded by the first call that can change something, so a turn that only talks pays nothing. */
const load = (): Promise<typeof import("./recorder.js")> => import("./recorder.js");

/** Records one write to a real path. */
export async function recordChange(
  place: Place,
  path: string,
  by: Scope | CallContext,
  change: () => Promise<void>,
): Promise<void> {
  const { recorderOf, nameUnrecorded } = await load();
  nameUnrecorded(await recorderOf(place).around(path, authorOf(by), change), by);
}

/** Records what programs do. Nobody knows beforehand what they will touch, so the whole workspace is watched. */
export function commandRecorder(place: Place): Extension {
  /** By turn, the watch over a command that went on in the background. */
  const lingering = new Map<string, EndWatch | undefined>();

  async function watch(call: CallContext): Promise<EndWatch | undefined> {
    return (await load()).recorderOf(place).watch(authorOf(call)).catch(warner(call));
  }

  async function settle(end: EndWatch | undefined, scope: Scope): Promise<void> {
    if (end) (await load()).nameUnrecorded((await end().catch(warner(scope))) ?? [], scope);
  }

  return {
    name: RECORDING,
    async intercept({ effects, acts = "commands" }, call, run) {
      // A tool that does not say how it acts may be a program on this machine.
      if (effects === "none" || acts !== "commands") return run();
      const { turnId } = call;
      // A new look before each command keeps whatever the owner has saved since the last one.
      const isLingering = lingering.has(turnId);
      await settle(lingering.get(turnId), call);
      const end = await watch(call);
      if (isLingering) lingering.set(turnId, end);
      try {
        const result = await run();
        // A call outside a turn has no inputs, and no end of turn to wait for.
        if (isRecord(result.details) && result.details.status === "running" && call.inputs.length > 0)
          lingering.set(turnId, end);
        return result;
      } finally {
        if (!lingering.has(turnId)) await settle(end, call);
      }
    },
    turnEnded({ turnId }, scope) {
      const end = lingering.get(turnId);
      lingering.delete(turnId);
      return end && settle(end, scope);
    },
  };
}

function authorOf(by: Scope | CallContext): Author {
  const { sessionId, sessionKey } = by;
  const author =
    "turnId" in by
      ? ({ id: by.turnId, kind: "turn", text: shorten(by.inputs.join(" "), INPUT_CHARS) } as const)
      : ({ id: crypto.randomUUID().slice(0, 8), kind: "summary", text: "" } as const);
  return { ...author, sessionId, sessionKey };
}

/** The command runs all the same: not being able to undo it is no reason to refuse it. */
function warner({ notify }: Scope): (error: unknown) => undefined {
  return (error) => void notify(`What commands change cannot be undone here. ${messageOf(error)}`);
}
