import { existsSync } from "node:fs";
import { join } from "node:path";
import { definePlugin, provide } from "../../plugin.js";
import { MIGRATION_NOTES } from "../switching/api.js";
import { type Context, config } from "./config.js";

/** The plugins that users install, in our own format and in OpenClaw's. */
export const installed = definePlugin({
  id: "installed",
  config,
  provides: [
    provide(
      MIGRATION_NOTES,
      (context: Context) => async (from) => (await import("./checks.js")).notesFor(context, from),
    ),
  ],
  async brings(loaded, context) {
    const hasPaths = context.settingsIn(loaded).plugins?.load?.paths?.length;
    if (!hasPaths && !existsSync(join(context.paths.stateDir, "extensions"))) return [];
    const all = await (await import("./registry.js")).pluginsFor(context, loaded);
    return all.flatMap(({ brought }) => brought ?? []);
  },
  methods: { plugins: () => import("./methods.js") },
  checks: () => import("./checks.js"),
});
