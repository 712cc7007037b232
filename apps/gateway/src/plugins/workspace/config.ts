import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

const count = z.int().positive().optional();

export const agentConfig = z.object({
  bootstrapMaxChars: count,
  bootstrapTotalMaxChars: count,
  skipBootstrap: z.boolean().optional(),
});

export type Context = PluginContext<unknown, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<unknown, z.infer<typeof agentConfig>>;
