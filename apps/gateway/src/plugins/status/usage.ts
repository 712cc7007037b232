import { localDay, usageReport } from "@openclaw/core";
import * as z from "zod";
import { agentParam, method } from "../../plugin.js";

const DAY_MS = 86_400_000;

export const methods = {
  "usage.report": method(
    "read",
    {
      ...agentParam,
      days: z.int().min(1).max(36_500).default(30),
      by: z.array(z.enum(["day", "agent", "session", "model", "origin"])).default(["day"]),
    },
    async ({ agentId, days, by }, context) => {
      const { ledger } = context.storage;
      const agentIds = await context.agents.ids(agentId);
      const agents = await Promise.all(agentIds.map(async (id) => (await context.agent(id)).agent));
      const dayOf = (time: number, zone = "local"): string => localDay(time, zone);
      const [fromDay = ""] = agents
        .map(({ userTimezone }) => dayOf(context.now() - (days - 1) * DAY_MS, userTimezone))
        .sort();
      const caps = agents.map(async ({ id, budget, userTimezone }) => {
        const day = dayOf(context.now(), userTimezone);
        return {
          agentId: id,
          ...budget,
          today: await ledger.totals(id, day),
          month: await ledger.totals(id, day.slice(0, 7)),
        };
      });
      return {
        ...(await usageReport(ledger, { agentIds, fromDay, by })),
        fromDay,
        caps: await Promise.all(caps),
      };
    },
  ),
};
