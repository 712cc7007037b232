import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import type { Context } from "./config.js";
import { liveMarks } from "./marks.js";
import { clear, show, statusOf, undo } from "./review.js";

/** `name` is a turn's id, a file's path or `all`. */
const which = { ...agentParam, name: z.string().min(1) };

export const methods = {
  "exposure.list": method("read", agentParam, async ({ agentId }, context: Context) => {
    const parts = await context.agent(agentId);
    return { ...(await statusOf(parts)), marks: await liveMarks(parts) };
  }),

  "exposure.show": method("read", which, async ({ agentId, name }, context: Context) => ({
    changes: await show(await context.agent(agentId), name),
  })),

  "exposure.clear": method("admin", which, async ({ agentId, name }, context: Context) => ({
    cleared: await clear(await context.agent(agentId), name),
  })),

  "exposure.undo": method("write", which, async ({ agentId, name }, context: Context) => ({
    text: await undo(await context.agent(agentId), name),
  })),
};
