import type { Check, Finding, Subject } from "../../plugin.js";
import type { Context } from "./config.js";
import { accountStatuses } from "./status.js";

export const checks: Check<Context>[] = [{ area: "channels", run: checkChannels }];

async function checkChannels({ offline }: Subject, context: Context): Promise<Finding[]> {
  const accounts = await accountStatuses(context, !offline);
  const deaf = accounts.flatMap(({ channel, accountId, deafness }): Finding[] =>
    deafness ? [{ level: "warning", message: `${channel}:${accountId}: ${deafness}` }] : [],
  );
  const others = accounts.flatMap(({ channel, accountId, enabled, problem, owners, dmPolicy }): Finding[] => {
    const name = `${channel}:${accountId}`;
    if (!enabled) return [];
    if (problem) return [{ level: "error", message: `${name}: ${problem}` }];
    if (dmPolicy === "open")
      return [
        {
          level: "warning",
          message: `Anyone can talk to ${name} at your cost.`,
          advice: "Set a budget, or another dmPolicy.",
        },
      ];
    const advice = "Write to the bot and approve its code, or set commands.ownerAllowFrom.";
    return owners.length === 0
      ? [{ level: "warning", message: `${name} has no owner, so nobody gets tools or memory there.`, advice }]
      : [];
  });
  return [...others, ...deaf];
}
