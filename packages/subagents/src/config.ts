import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const DEFAULTS = {
  maxSpawnDepth: 2,
  maxChildrenPerAgent: 5,
  maxConcurrent: 8,
  runTimeoutSeconds: 3600,
} as const;

/** The `subagents` key, under `agents.defaults` or one agent. */
export const subagentsSchema = z.object({
  allowAgents: setting(z.array(z.string()), "Other agents that this one may spawn. `*` is all of them."),
  maxSpawnDepth: setting(z.int().nonnegative(), "How deep sub-agents may nest. 0 turns spawning off.", {
    default: DEFAULTS.maxSpawnDepth,
  }),
  maxChildrenPerAgent: setting(z.int().nonnegative(), "How many sub-agents may run under one session.", {
    default: DEFAULTS.maxChildrenPerAgent,
  }),
  maxConcurrent: setting(z.int().nonnegative(), "How many sub-agents may run in all.", {
    default: DEFAULTS.maxConcurrent,
  }),
  model: setting(z.string(), "The model for sub-agents, in place of the agent's."),
  runTimeoutSeconds: setting(
    z.int().nonnegative(),
    "A sub-agent is stopped after this many seconds, unless the call sets its own limit.",
    { default: DEFAULTS.runTimeoutSeconds },
  ),
});

/** The keys under `tools` that say which sessions the session tools can reach. */
export const reachShape = {
  sessions: setting(
    z.object({
      visibility: setting(
        z.enum(["self", "tree", "agent", "all"]),
        "Which sessions those tools can reach. Unless set, it is `agent`, or `all` when `agentToAgent` is enabled.",
      ),
    }),
    "Settings of the session tools.",
  ),
  agentToAgent: setting(
    z.object({
      enabled: setting(z.boolean(), "Lets the session tools reach the sessions of other agents."),
      allow: setting(z.array(z.string()), "The agents that may take part. `*` is all of them.", {
        default: ["*"],
      }),
    }),
    "Whether agents may reach each other's sessions.",
  ),
};

export type SubagentsConfig = z.infer<typeof subagentsSchema>;
export type ReachConfig = z.infer<z.ZodObject<typeof reachShape>>;
