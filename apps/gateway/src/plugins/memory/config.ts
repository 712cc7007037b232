import { memorySearchSchema } from "@openclaw/memory";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({ memory: z.object({ search: memorySearchSchema.optional() }).optional() });
export const agentConfig = z.object({ memorySearch: memorySearchSchema.optional() });

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
