import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

export const agentConfig = z.object({
  bootstrapMaxChars: setting(
    z.int().positive(),
    "The most characters of one workspace file in the prompt. Unless set, it is 20,000, and 4,000 for USER.md.",
  ),
  bootstrapTotalMaxChars: setting(
    z.int().positive(),
    "The most characters of all workspace files in the prompt.",
    { default: 60_000 },
  ),
  skipBootstrap: setting(z.boolean(), "Writes no templates into the workspace.", { default: false }),
});

export type Context = PluginContext<unknown, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<unknown, z.infer<typeof agentConfig>>;
