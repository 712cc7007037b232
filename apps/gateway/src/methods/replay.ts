import * as z from "zod";
import { filesOf } from "../agents/workspace.js";
import { saveCheck } from "../trials/checks.js";
import { expectationsSchema } from "../trials/expectations.js";
import { estimateReplay, latestTurns, planReplay, runReplay } from "../trials/replay.js";
import { Stopper } from "../trials/stopper.js";
import { method, targetParams } from "./method.js";

const turn = { ...targetParams, turnId: z.string().optional() };
const selection = {
  ...turn,
  last: z.int().min(1).max(200).default(20),
  checks: z.array(z.string()).optional(),
  model: z.string().optional(),
};
const stopper = new Stopper();

export const methods = {
  /** Calls no model. */
  "replay.estimate": method("read", selection, async (params, host) => {
    const parts = await host.agents.parts((await host.agents.target(params)).agentId);
    return estimateReplay(parts, await planReplay(parts, params), params.model);
  }),

  /** A client that leaves stops it. */
  "replay.run": method("write", selection, async (params, host, call) => {
    const signal = stopper.signalFor(call);
    const parts = await host.agents.parts((await host.agents.target(params)).agentId);
    const plan = await planReplay(parts, params);
    const onTurn = (number: number): void =>
      call.emit("progress", { text: `Replaying ${number} of ${plan.turns.length}…` });
    return runReplay(parts, plan, { model: params.model, signal, onTurn });
  }),

  /** Ends the caller's own running replays, which then give the turns that they have finished. */
  "replay.stop": method("write", {}, async (_, _host, call) => {
    stopper.stop(call);
    return { ok: true };
  }),

  /** Saves a turn as a check, with the `context` exchanges before it. */
  "replay.save": method(
    "admin",
    {
      ...turn,
      name: z.string(),
      context: z.int().min(0).max(50).default(0),
      expect: expectationsSchema.default({}),
    },
    async ({ name, turnId, context, expect, ...given }, host) => {
      const session = await host.runtime.sessions.require(await host.agents.target(given));
      const parts = await host.agents.parts(session.agentId);
      const turns = await latestTurns(parts, session, context + 1, turnId);
      return { path: await saveCheck(filesOf(host, parts.agent), name, turns, expect) };
    },
  ),
};
