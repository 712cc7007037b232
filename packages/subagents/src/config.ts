import * as z from "zod";

const count = z.int().nonnegative().optional();

/** The `subagents` key, under `agents.defaults` or one agent. */
export const subagentsSchema = z.object({
  /** Other agents that this one may spawn. `*` is all of them. */
  allowAgents: z.array(z.string()).optional(),
  maxSpawnDepth: count,
  maxChildrenPerAgent: count,
  maxConcurrent: count,
  model: z.string().optional(),
  runTimeoutSeconds: count,
});

/** The keys under `tools` that say which sessions the session tools can reach. */
export const reachShape = {
  sessions: z.object({ visibility: z.enum(["self", "tree", "agent", "all"]).optional() }).optional(),
  agentToAgent: z
    .object({ enabled: z.boolean().optional(), allow: z.array(z.string()).optional() })
    .optional(),
};

export type SubagentsConfig = z.infer<typeof subagentsSchema>;
export type ReachConfig = z.infer<z.ZodObject<typeof reachShape>>;
