import { counted } from "@openclaw/internal";
import type { Command } from "commander";
import { action } from "../action.js";
import type { Result } from "../gateway.js";

export function define(command: Command): void {
  action(command, "health", async ({ gateway }) => {
    const health = await gateway.request("health", {});
    return { json: health, text: describeHealth(health) };
  });
}

export function describeHealth({ url, pid, uptimeMs, agents, channels }: Result<"health">): string {
  const bots = Object.values(channels).flatMap(({ accounts }) => Object.values(accounts));
  return [
    `The gateway is running at ${url} (pid ${pid}, up ${Math.floor(uptimeMs / 60_000)} min).`,
    ...agents.map(({ agentId, sessions }) => `  ${agentId}: ${counted(sessions.count, "session")}`),
    ...bots.map(({ channel, accountId, enabled, connected, bot, problem = "connecting" }) => {
      const state = connected ? `connected as ${bot}` : problem;
      return `  ${channel}:${accountId}: ${enabled ? state : "disabled"}`;
    }),
  ].join("\n");
}
