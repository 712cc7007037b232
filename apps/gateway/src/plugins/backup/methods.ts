import { join } from "node:path";
import type { Manifest } from "@openclaw/backup";
import { OpenClawError } from "@openclaw/core";
import { findGateway } from "@openclaw/fs-storage";
import * as z from "zod";
import { method, unguarded } from "../../plugin.js";
import { SWITCHING } from "../switching/api.js";

// The paths are on the gateway's machine.
export const methods = {
  /** `output` is the file to write, or a folder for it. */
  "backup.create": unguarded(
    method(
      "admin",
      { output: z.string(), includeSecrets: z.boolean().default(false) },
      async (params, context, call) => {
        const { createBackup } = await import("./create.js");
        const { path, manifest } = await createBackup(context, params, (text) =>
          call.emit("progress", { text }),
        );
        return summaryOf(path, manifest);
      },
    ),
  ),

  "backup.verify": unguarded(
    method("admin", { path: z.string() }, async ({ path }) =>
      summaryOf(path, await (await import("@openclaw/backup")).verifyBackup(path)),
    ),
  ),

  "backup.restore": unguarded(
    method(
      "admin",
      { path: z.string(), target: z.string().optional(), force: z.boolean().default(false) },
      async ({ path, force, ...params }, context) => {
        const { target = context.paths.stateDir } = params;
        context.find(SWITCHING)?.refuseIfInUse({
          ...context.paths,
          stateDir: target,
          configFile: join(target, "openclaw.json"),
        });
        if (await findGateway(target))
          throw new OpenClawError(
            "gateway_running",
            `A gateway is serving ${target}. Stop it first, or add --target.`,
          );
        const { restoreBackup } = await import("@openclaw/backup");
        const { manifest, previous } = await restoreBackup(path, target, { replace: force });
        return { ...summaryOf(path, manifest), target, previous };
      },
    ),
  ),
};

interface Summary extends Pick<Manifest, "createdAt" | "withSecrets" | "leftOut"> {
  ok: true;
  path: string;
  files: number;
}

function summaryOf(path: string, { createdAt, withSecrets, files, leftOut }: Manifest): Summary {
  return { ok: true, path, createdAt, withSecrets, files: files.length, leftOut };
}
