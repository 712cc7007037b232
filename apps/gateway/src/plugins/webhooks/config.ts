import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";

export const config = z.object({
  hooks: setting(
    z.object({
      enabled: setting(z.boolean(), "Turns the webhooks on.", { default: false }),
      token: setting(z.string(), "The token that callers of webhooks send. No other token is taken there.", {
        secret: true,
      }),
      path: setting(z.string(), "The path under which the webhooks are served.", { default: "/hooks" }),
      allowRequestSessionKey: setting(z.boolean(), "Lets a caller pick the session.", { default: false }),
      allowedAgentIds: setting(
        z.array(z.string()),
        "The agents that a caller may pick. Unless set, it may pick any.",
      ),
    }),
    "Webhooks that wake an agent or start a turn.",
  ),
});

export type Context = PluginContext<z.infer<typeof config>>;
