import * as z from "zod";
import { besidePeer, method } from "./method.js";

export const methods = {
  /** `from` is a directory on the gateway's machine. */
  migrate: besidePeer(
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
