import { join } from "node:path";
import { OpenClawError, type StoredRecord } from "@openclaw/core";
import { fileStorage } from "@openclaw/fs-storage";
import * as z from "zod";
import type { OpenSide } from "../storage/sides.js";
import { method } from "./method.js";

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
    async ({ from, to, ...flags }, host, call) => {
      if (host.serving)
        throw new OpenClawError(
          "storage_in_use",
          "A gateway is running, so a copy would be out of date at once. Stop every gateway first.",
        );
      const [{ openSide }, { copyStorage }] = await Promise.all([
        import("../storage/sides.js"),
        import("../storage/copy.js"),
      ]);
      const trash = join(host.paths.stateDir, "trash", `storage-copy-${Date.now()}`);
      let keptIn: string | undefined;
      const keep = ({ name, agentId, key, value }: StoredRecord): Promise<void> => {
        keptIn = trash;
        return fileStorage(trash)
          .records(name, agentId)
          .update(key, () => value);
      };
      const source = await openSide(host, from);
      let target: OpenSide | undefined;
      try {
        target = await openSide(host, to);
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
