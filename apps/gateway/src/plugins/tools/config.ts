import { setting } from "@openclaw/internal/config";
import { sandboxSchema, toolsSchema } from "@openclaw/tools";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

/** Where newer configs keep the key for `web_search`. */
const braveSchema = z.object({
  enabled: z.boolean().optional(),
  config: z.object({ webSearch: z.object({ apiKey: z.string().optional() }).optional() }).optional(),
});

export const config = z.object({
  tools: toolsSchema.optional(),
  plugins: z.object({ entries: z.object({ brave: braveSchema.optional() }).optional() }).optional(),
});

export const agentConfig = z.object({
  sandbox: setting(sandboxSchema, "How the agent's commands are confined.", { inherit: "merge" }),
  tools: setting(toolsSchema, "Narrows or changes the tools of this agent.", { inherit: "never" }),
});

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
