import { skillsSchema } from "@openclaw/skills";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({ skills: skillsSchema.optional() });
export const agentConfig = z.object({ skills: z.array(z.string()).optional() });

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
