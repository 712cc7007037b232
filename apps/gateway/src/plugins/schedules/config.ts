import { setting } from "@openclaw/internal/config";
import { cronSchema, type HeartbeatConfig, heartbeatSchema } from "@openclaw/scheduler";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({ cron: setting(cronSchema, "Settings of scheduled jobs.") });

export const agentConfig = z.object({
  heartbeat: setting(heartbeatSchema, "Has the agent go through HEARTBEAT.md now and then.", {
    inherit: "merge",
  }),
});

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;

/** A heartbeat under `agents.defaults` is the default agent's alone, and only while no agent has one of its own. */
export function heartbeatOf({ loaded, agent }: Parts): HeartbeatConfig | undefined {
  const { list = [], entries = {} } = loaded.config.agents ?? {};
  const beating = [...list.map((entry) => [entry.id, entry] as const), ...Object.entries(entries)]
    .filter(([, entry]) => "heartbeat" in entry)
    .map(([id]) => id.toLowerCase());
  return beating.includes(agent.id) || (agent.isDefault && beating.length === 0)
    ? agent.heartbeat
    : undefined;
}
