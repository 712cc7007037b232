import { OWNER } from "@openclaw/core";
import * as z from "zod";
import type { Parts } from "../agents/parts.js";
import { applyRehearsal } from "../changes/take-back.js";
import type { Host } from "../host.js";
import { rehearsalsOf, rehearse } from "../trials/rehearse.js";
import { Stopper } from "../trials/stopper.js";
import { agentParam, method, targetParams } from "./method.js";
import { agentIdsOf } from "./session-param.js";

const which = { ...agentParam, id: z.string() };
const stopper = new Stopper();

export const methods = {
  /** A client that leaves stops it. */
  "rehearsals.run": method(
    "write",
    { ...targetParams, message: z.string(), model: z.string().optional() },
    async ({ message: text, model, ...given }, host, call) => {
      const signal = stopper.signalFor(call);
      const target = await host.agents.target(given);
      const input = { ...target, text, model, origin: { ...OWNER, channel: call.channel } };
      return rehearse(await host.agents.parts(target.agentId), input, { signal });
    },
  ),

  "rehearsals.job": method(
    "write",
    { id: z.string(), model: z.string().optional() },
    async ({ id, model }, host, call) => {
      const signal = stopper.signalFor(call);
      return (await import("../trials/job.js")).rehearseJob(host, id, model, signal);
    },
  ),

  /** Ends the caller's own running rehearsals, which then fail with `aborted`. */
  "rehearsals.stop": method("write", {}, async (_, _host, call) => {
    stopper.stop(call);
    return { ok: true };
  }),

  "rehearsals.list": method("read", agentParam, async ({ agentId }, host) => ({
    rehearsals: await rehearsalsOf(await host.agents.parts(agentId)).list(),
  })),

  "rehearsals.get": method("read", which, async (params, host) =>
    rehearsalsOf(await ownerOf(params, host)).show(params.id),
  ),

  "rehearsals.apply": method("write", which, async (params, host) =>
    applyRehearsal(await ownerOf(params, host), params.id),
  ),

  "rehearsals.discard": method("write", which, async (params, host) => {
    await rehearsalsOf(await ownerOf(params, host)).discard(params.id);
    return { id: params.id, discarded: true };
  }),
};

/** An id is enough to find a rehearsal, whichever agent made it. */
async function ownerOf(
  { agentId, id }: { agentId?: string | undefined; id: string },
  host: Host,
): Promise<Parts> {
  for (const candidate of await agentIdsOf(agentId, host)) {
    if ((await host.storage.records("rehearsals", candidate).get(id)) !== undefined)
      return host.agents.parts(candidate);
  }
  return host.agents.parts(agentId);
}
