import * as z from "zod";
import { method, targetParams } from "../../plugin.js";
import { withTexts } from "./attached-texts.js";
import { saveCheck } from "./checks.js";
import { expectationsSchema } from "./expectations.js";
import { estimateReplay, latestTurns, planReplay, runReplay } from "./replay.js";

const turn = { ...targetParams, turnId: z.string().optional() };
const selection = {
  ...turn,
  last: z.int().min(1).max(200).default(20),
  checks: z.array(z.string()).optional(),
  model: z.string().optional(),
};

export const methods = {
  /** Calls no model. */
  "replay.estimate": method("read", selection, async (params, context) => {
    const parts = await context.agent((await context.agents.target(params)).agentId);
    return estimateReplay(parts, await planReplay(parts, params), params.model);
  }),

  /** A client that leaves stops it. */
  "replay.run": method("write", selection, async (params, context, call) => {
    const signal = call.signalFor("replay");
    const parts = await context.agent((await context.agents.target(params)).agentId);
    const plan = await planReplay(parts, params);
    const onTurn = (number: number): void =>
      call.emit("progress", { text: `Replaying ${number} of ${plan.turns.length}…` });
    return runReplay(parts, plan, { model: params.model, signal, onTurn });
  }),

  /** Ends the caller's own running replays, which then give the turns that they have finished. */
  "replay.stop": method("write", {}, async (_, _context, call) => {
    call.stop("replay");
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
    async ({ name, turnId, context: earlier, expect, ...given }, context) => {
      const session = await context.runtime.sessions.require(await context.agents.target(given));
      const parts = await context.agent(session.agentId);
      const turns = await latestTurns(parts, session, earlier + 1, turnId);
      for (const { inputs } of turns)
        for (const input of inputs) input.content = await withTexts(context, session.agentId, input.content);
      return { path: await saveCheck(parts.files, name, turns, expect) };
    },
  ),
};
