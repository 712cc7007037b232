import { builtinTools, toolFilter } from "@openclaw/tools";
import * as z from "zod";
import { definePlugin, provide } from "../../plugin.js";
import { READ_MEDIA } from "../media/api.js";
import { ON_STAGE } from "../rehearsals/api.js";
import { SKILL_ACCESS } from "../skills/api.js";
import { UNDO } from "../undo/api.js";
import { PROTECTION } from "./api.js";
import { agentConfig, type Context, config } from "./config.js";
import { builtinOptionsOf, protectionOf, toolsOf } from "./extension.js";

/** Files, commands and the web. */
export const tools = definePlugin({
  id: "tools",
  config,
  agentConfig,
  uses: [READ_MEDIA, SKILL_ACCESS, UNDO],
  provides: [
    provide(
      PROTECTION,
      ({ partsOf }: Context) =>
        (view) =>
          protectionOf(partsOf(view)),
    ),
    provide(ON_STAGE, ({ partsOf }: Context) => ({
      extension: "tools",
      rebuild: async (agent, { view: files, executor }) =>
        builtinTools({ ...builtinOptionsOf(partsOf(agent)), files, executor }),
    })),
  ],
  extension: toolsOf,
  allowsTool: ({ settings, agent }) => toolFilter(settings.tools, agent.tools, agent.sandbox),
  methods: { "exec.allowlist": () => import("./methods.js") },
  checks: () => import("./checks.js"),
  records: () => ({ approvals: z.array(z.object({ pattern: z.string() })) }),
});
