import { setting } from "@openclaw/internal/config";
import { sandboxSchema, toolsSchema } from "@openclaw/tools";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";

/** Where newer configs keep the key for `web_search`. */
const braveSchema = z.object({
  enabled: setting(z.boolean(), "`false` leaves this key unused."),
  config: setting(
    z.object({
      webSearch: setting(
        z.object({ apiKey: setting(z.string(), "The key for Brave Search.", { secret: true }) }),
        "Settings for the `web_search` tool.",
      ),
    }),
    "Settings of Brave Search.",
  ),
});

export const config = z.object({
  tools: setting(toolsSchema, "Which tools agents have, and how they behave."),
  plugins: setting(
    z.object({
      entries: setting(
        z.object({ brave: setting(braveSchema, "Where newer configs keep the key for `web_search`.") }),
        "Settings of single plugins, by id.",
      ),
    }),
    "Settings of plugins.",
  ),
});

export const agentConfig = z.object({
  sandbox: setting(sandboxSchema, "How the agent's commands are confined.", { inherit: "merge" }),
  tools: setting(toolsSchema, "Narrows or changes the tools of this agent.", { inherit: "never" }),
});

export type Context = PluginContext<z.infer<typeof config>, z.infer<typeof agentConfig>>;
export type Parts = AgentParts<z.infer<typeof config>, z.infer<typeof agentConfig>>;
