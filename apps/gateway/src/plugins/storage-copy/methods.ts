import { join } from "node:path";
import { OpenClawError, type StoredRecord } from "@openclaw/core";
import { fileStorage } from "@openclaw/fs-storage";
import * as z from "zod";
import { method } from "../../plugin.js";
import type { OpenSide } from "./sides.js";

export const methods = {
  /** Copies sessions, keys, usage and records from one storage to another, and verifies the copy. */
  "storage.copy": method(
    "admin",
    {
      from: z.string(),
      to: z.string(),
      replace: z.boolean().default(false),
      dryRun: z.boolean().default(false),
    },
    async ({ from, to, ...flags }, context, call) => {
      if (context.serving)
        throw new OpenClawError(
          "storage_in_use",
          "A gateway is running, so a copy would be out of date at once. Stop every gateway first.",
        );
      const [{ openSide }, { copyStorage }] = await Promise.all([import("./sides.js"), import("./copy.js")]);
      const trash = join(context.paths.stateDir, "trash", `storage-copy-${Date.now()}`);
      let keptIn: string | undefined;
      const keep = ({ name, agentId, key, value }: StoredRecord): Promise<void> => {
        keptIn = trash;
        return fileStorage(trash)
          .records(name, agentId)
          .update(key, () => value);
      };
      const source = await openSide(context, from);
      let target: OpenSide | undefined;
      try {
        target = await openSide(context, to);
        if (source.place === target.place)
          throw new OpenClawError("invalid_params", "The source and the target are the same.");
        const progress = (text: string): void => call.emit("progress", { text });
        const report = await copyStorage(source, target, { ...flags, keep, progress });
        return { from: source.place, to: target.place, dryRun: flags.dryRun, ...report, keptIn };
      } finally {
        await Promise.all([source.close(), target?.close()]);
      }
    },
  ),
};
