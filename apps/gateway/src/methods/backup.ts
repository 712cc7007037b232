import { join } from "node:path";
import type { Manifest } from "@openclaw/backup";
import { OpenClawError } from "@openclaw/core";
import { findGateway } from "@openclaw/fs-storage";
import * as z from "zod";
import { refuseWhileUpstreamRuns } from "../switching/guard.js";
import { besideUpstream, method } from "./method.js";

// The paths are on the gateway's machine.
export const methods = {
  /** `output` is the file to write, or a folder for it. */
  "backup.create": besideUpstream(
    method(
      "admin",
      { output: z.string(), includeSecrets: z.boolean().default(false) },
      async (params, host, call) => {
        const { createBackup } = await import("../backup/create.js");
        const { path, manifest } = await createBackup(host, params, (text) =>
          call.emit("progress", { text }),
        );
        return summaryOf(path, manifest);
      },
    ),
  ),

  "backup.verify": besideUpstream(
    method("admin", { path: z.string() }, async ({ path }) =>
      summaryOf(path, await (await import("@openclaw/backup")).verifyBackup(path)),
    ),
  ),

  "backup.restore": besideUpstream(
    method(
      "admin",
      { path: z.string(), target: z.string().optional(), force: z.boolean().default(false) },
      async ({ path, force, ...params }, host) => {
        const { target = host.paths.stateDir } = params;
        refuseWhileUpstreamRuns(host, {
          ...host.paths,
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
