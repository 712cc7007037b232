import { setting } from "@openclaw/internal/config";
import { memorySearchSchema } from "@openclaw/memory";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({
  memory: setting(
    z.object({ search: setting(memorySearchSchema, "How notes and past sessions are searched.") }),
    "Settings of memory for all agents.",
  ),
});
export const agentConfig = z.object({
  memorySearch: setting(memorySearchSchema, "How notes and past sessions are searched."),
});

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
