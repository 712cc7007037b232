import { OWNER } from "@openclaw/core";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";
import { agentParam, method, targetParams } from "../../plugin.js";
import { applyRehearsal, rehearsalsOf, rehearse } from "./rehearse.js";

const which = { ...agentParam, id: z.string() };

export const methods = {
  /** A client that leaves stops it. */
  "rehearsals.run": method(
    "write",
    { ...targetParams, message: z.string(), model: z.string().optional() },
    async ({ message: text, model, ...given }, context, call) => {
      const signal = call.signalFor("rehearsal");
      const target = await context.agents.target(given);
      const input = { ...target, text, model, origin: { ...OWNER, channel: call.channel } };
      return rehearse(await context.agent(target.agentId), input, { signal });
    },
  ),

  "rehearsals.job": method(
    "write",
    { id: z.string(), model: z.string().optional() },
    async ({ id, model }, context, call) => {
      const signal = call.signalFor("rehearsal");
      return (await import("./job.js")).rehearseJob(context, id, model, signal);
    },
  ),

  /** Ends the caller's own running rehearsals, which then fail with `aborted`. */
  "rehearsals.stop": method("write", {}, async (_, _context, call) => {
    call.stop("rehearsal");
    return { ok: true };
  }),

  "rehearsals.list": method("read", agentParam, async ({ agentId }, context) => ({
    rehearsals: await (await rehearsalsOf(await context.agent(agentId))).list(),
  })),

  "rehearsals.get": method("read", which, async (params, context) =>
    (await rehearsalsOf(await ownerOf(params, context))).show(params.id),
  ),

  "rehearsals.apply": method("write", which, async (params, context) =>
    applyRehearsal(await ownerOf(params, context), params.id),
  ),

  "rehearsals.discard": method("write", which, async (params, context) => {
    await (await rehearsalsOf(await ownerOf(params, context))).discard(params.id);
    return { id: params.id, discarded: true };
  }),
};

/** An id is enough to find a rehearsal, whichever agent made it. */
async function ownerOf(
  { agentId, id }: { agentId?: string | undefined; id: string },
  context: PluginContext,
): Promise<AgentParts> {
  for (const candidate of await context.agents.ids(agentId)) {
    if ((await context.storage.records("rehearsals", candidate).get(id)) !== undefined)
      return context.agent(candidate);
  }
  return context.agent(agentId);
}
