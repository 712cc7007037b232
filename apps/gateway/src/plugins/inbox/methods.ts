import * as z from "zod";
import { agentParam, method } from "../../plugin.js";
import { change, noticesOf } from "./board.js";

export const methods = {
  "notices.list": method("read", agentParam, async ({ agentId }, context) => ({
    notices: await noticesOf(context, (await context.agent(agentId)).agent.id),
  })),

  "notices.read": method(
    "write",
    { ...agentParam, ids: z.array(z.string()) },
    async ({ agentId, ids }, context) => {
      await change(context, (await context.agent(agentId)).agent.id, (all) =>
        all.map((notice) => (ids.includes(notice.id) ? { ...notice, read: true } : notice)),
      );
      return { ok: true };
    },
  ),
};
