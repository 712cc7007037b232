import type { PluginContext } from "../../plugin.js";
import { definePlugin, GUARD, provide } from "../../plugin.js";
import { JOBS } from "../schedules/api.js";
import { MIGRATION_NOTES, SWITCHING } from "./api.js";
import { formerHomeOf, guardOf, recordSchema, refuseWhileUpstreamRuns, unreadFiles } from "./guard.js";

/** Coming from OpenClaw: the migration, and keeping off its files until that is done or while it runs. */
export const switching = definePlugin({
  id: "switching",
  uses: [JOBS, MIGRATION_NOTES],
  provides: [
    provide(GUARD, guardOf),
    provide(SWITCHING, (context: PluginContext) => ({
      unreadFiles: () => unreadFiles(context),
      formerHome: () => formerHomeOf(context),
      refuseIfInUse: (paths) => refuseWhileUpstreamRuns(context, paths),
    })),
  ],
  methods: { migrate: () => import("./methods.js") },
  services: [
    {
      name: "migration notice",
      runsOn: () => true,
      async start(context) {
        for (const path of await unreadFiles(context))
          context.log("warn", `${path} is not carried over yet. Run \`openclaw migrate\`.`);
      },
    },
  ],
  checks: () => import("./checks.js"),
  records: () => ({ migration: recordSchema }),
});
