import { definePlugin } from "../../plugin.js";
import { GRANTS } from "../access/api.js";
import { TOOL_OPTIONS } from "../tools/api.js";
import { config } from "./config.js";

/** The `browser` tool, on the Chrome, Edge or Chromium that the user has. */
export const browser = definePlugin({
  id: "browser",
  config,
  needs: [TOOL_OPTIONS],
  uses: [GRANTS],
  extension: (parts) =>
    parts.settings.browser?.enabled ? import("./extension.js").then(({ offer }) => offer(parts)) : undefined,
  keepWhile: ({ settings }) => settings.browser ?? null,
  methods: { browser: () => import("./methods.js") },
  checks: [
    {
      area: "browser",
      async run(_, context) {
        const { browser: settings } = await context.settings();
        return settings?.enabled ? (await import("./extension.js")).findingsOn(await context.agent()) : [];
      },
    },
  ],
});
