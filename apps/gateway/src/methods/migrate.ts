import * as z from "zod";
import { unreadFiles } from "../switching/guard.js";
import { besideUpstream, method } from "./method.js";

export const methods = {
  /** OpenClaw's files in the state directory that no migration has read as they are now. */
  "migrate.pending": method("read", {}, async (_, host) => ({ paths: await unreadFiles(host) })),

  /** `from` is a directory on the gateway's machine. */
  migrate: besideUpstream(
    method(
      "admin",
      { from: z.string().optional(), dryRun: z.boolean().default(false) },
      async (params, host, call) => {
        const { runMigration } = await import("../switching/migrate.js");
        return runMigration(host, params, (text) => call.emit("progress", { text }));
      },
    ),
  ),
};
