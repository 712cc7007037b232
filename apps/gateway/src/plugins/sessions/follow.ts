import type { Entry, RuntimeEvent } from "@openclaw/core";
import * as z from "zod";
import { method, targetParams } from "../../plugin.js";

export const methods = {
  /**
   * Sends a session's events as `session.event`, from after a sequence number if one is given.
   * It goes on into whichever session the key points at next. A client follows one at a time,
   * and besides that those which it asked for `alongside`.
   */
  "sessions.follow": method(
    "read",
    { ...targetParams, after: z.int().nonnegative().optional(), alongside: z.boolean().optional() },
    async (params, context, call) => {
      const { runtime } = context;
      const session = await runtime.sessions.open(await context.agents.target(params));
      const send = (event: RuntimeEvent): void => {
        const entry = event.type === "entry" ? forDisplay(event.entry) : undefined;
        if (event.type !== "entry") call.emit("session.event", event);
        else if (entry) call.emit("session.event", { ...event, entry });
      };
      const stopOwn =
        params.after === undefined ? undefined : await runtime.follow(session, params.after, send);
      const stopLive = runtime.subscribe((event) => {
        const { agentId, sessionId, sessionKey } = event.session;
        if (
          agentId === session.agentId && sessionId === session.sessionId
            ? !stopOwn
            : sessionKey === session.sessionKey
        )
          send(event);
      });
      call.hold(params.alongside ? `follow ${session.sessionKey}` : "follow", () => {
        stopOwn?.();
        stopLive();
      });
      return session;
    },
  ),

  "sessions.follow.stop": method("read", {}, async (_, _context, call) => {
    call.hold("follow", undefined);
    return { ok: true };
  }),
};

/** Leaves out the bulk that only the runtime needs. */
export function forDisplay(entry: Entry): Entry | undefined {
  if (["prompt", "tools", "other", "leaf"].includes(entry.type)) return undefined;
  return entry.type === "checkpoint" ? { ...entry, carry: undefined } : entry;
}
