import { setting } from "@openclaw/internal/config";
import { skillsSchema } from "@openclaw/skills";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const config = z.object({
  skills: setting(skillsSchema, "Where skills are found, and their settings."),
});
export const agentConfig = z.object({
  skills: setting(z.array(z.string()), "The only skills, from any source, that the agent may use."),
});

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
