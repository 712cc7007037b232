import { builtinTools, grantsNeededBy, reachOf, toolFilter } from "@openclaw/tools";
import * as z from "zod";
import { definePlugin, provide } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import { CONTAINMENT } from "../containment/api.js";
import { READ_MEDIA } from "../media/api.js";
import { ON_STAGE } from "../rehearsals/api.js";
import { SKILL_ACCESS } from "../skills/api.js";
import { UNDO } from "../undo/api.js";
import { PROTECTION, REACH, TOOL_OPTIONS } from "./api.js";
import { agentConfig, type Context, config } from "./config.js";
import { builtinOptionsOf, protectionOf, recordingOptionsOf, toolsOf } from "./extension.js";

/** Files, commands and the web. */
export const tools = definePlugin({
  id: "tools",
  config,
  agentConfig,
  uses: [READ_MEDIA, SKILL_ACCESS, UNDO, GRANTS, CONTAINMENT],
  provides: [
    provide(
      TOOL_OPTIONS,
      ({ partsOf }: Context) =>
        (view) =>
          recordingOptionsOf(partsOf(view)),
    ),
    provide(
      PROTECTION,
      ({ partsOf }: Context) =>
        (view) =>
          protectionOf(partsOf(view)),
    ),
    provide(REACH, ({ partsOf }: Context) => ({
      of: (view, scope) => reachOf(builtinOptionsOf(partsOf(view)), scope),
      neededBy: (view, calls, scope) => grantsNeededBy(calls, builtinOptionsOf(partsOf(view)), scope),
    })),
    provide(ON_STAGE, ({ partsOf }: Context) => ({
      extension: "tools",
      async rebuild(agent, { view: files, executor }) {
        const { grants, ...options } = builtinOptionsOf(partsOf(agent));
        // A rehearsal says yes to every question in order to hold the call, and that must grant nothing.
        const asking: typeof grants = grants && {
          ...grants,
          ask: (...wish) => ({ ...grants.ask(...wish), allowed() {} }),
        };
        return builtinTools({ ...options, grants: asking, files, executor, scratchDir: undefined });
      },
    })),
  ],
  extension: toolsOf,
  allowsTool: ({ settings, agent }) => toolFilter(settings.tools, agent.tools, agent.sandbox),
  methods: { "exec.allowlist": () => import("./methods.js") },
  checks: () => import("./checks.js"),
  records: () => ({ approvals: z.array(z.object({ pattern: z.string() })) }),
});
