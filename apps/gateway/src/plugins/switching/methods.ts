import * as z from "zod";
import { method, unguarded } from "../../plugin.js";
import { unreadFiles } from "./guard.js";

export const methods = {
  /** OpenClaw's files in the state directory that no migration has read as they are now. */
  "migrate.pending": method("read", {}, async (_, context) => ({ paths: await unreadFiles(context) })),

  /** `from` is a directory on the gateway's machine. */
  migrate: unguarded(
    method(
      "admin",
      { from: z.string().optional(), dryRun: z.boolean().default(false) },
      async (params, context, call) => {
        const { runMigration } = await import("./migrate.js");
        return runMigration(context, params, (text) => call.emit("progress", { text }));
      },
    ),
  ),
};
