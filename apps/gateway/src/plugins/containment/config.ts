import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import type { AgentParts, PluginContext } from "../../plugin.js";
import type { Mode } from "./api.js";

export const config = z.object({
  security: setting(
    z.object({
      containment: setting(
        z.enum(["on", "always", "off"]),
        "Whether a session that has read outside text asks before it sends anything away or changes instructions. With `always`, every session does.",
        { default: "off" },
      ),
    }),
    "Limits on what a fooled model can do.",
  ),
});

export type Context = PluginContext<z.infer<typeof config>>;
export type Parts = AgentParts<z.infer<typeof config>>;

export function modeOf({ security }: z.infer<typeof config>): Mode {
  return security?.containment ?? "off";
}

export const RECOMMENDATION = {
  message:
    "Containment is off, so a page that the agent reads can make it send your files away or rewrite its instructions.",
  advice: "openclaw config set security.containment on",
};
