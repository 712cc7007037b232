import { definePlugin, type PluginContext, provide } from "../../plugin.js";
import { JOBS } from "../schedules/api.js";
import { MIGRATION_NOTES } from "../switching/api.js";
import { PROTECTION, REACH } from "../tools/api.js";
import { UNDO } from "../undo/api.js";
import { GRANTS } from "./api.js";
import { addGrant, allGrants, grantsSchema } from "./book.js";
import { accessExtension, grantsOf } from "./grants.js";

/** The folders, programs and hosts that the owner has granted to an agent, and asking for more. */
export const access = definePlugin({
  id: "access",
  needs: [REACH],
  uses: [UNDO, JOBS, PROTECTION],
  provides: [
    provide(GRANTS, ({ partsOf }: PluginContext) => ({
      of: (view) => grantsOf(partsOf(view)),
      list: (view) => allGrants(partsOf(view)),
      add: (view, grant) => addGrant(partsOf(view), grant),
    })),
    provide(MIGRATION_NOTES, (context: PluginContext) => async () => {
      const { refusedNow } = await import("./checks.js");
      const found = await Promise.all(
        (await context.agents.ids()).map(async (id) => refusedNow(await context.agent(id))),
      );
      return found.flat().map(({ message, advice }) => `${message}\n    ${advice}`);
    }),
  ],
  extension: accessExtension,
  methods: { access: () => import("./methods.js") },
  checks: () => import("./checks.js"),
  records: () => ({ grants: grantsSchema }),
});
