import { utimesSync } from "node:fs";
import { join } from "node:path";
import type { Inventory } from "@openclaw/core";
import { listNames } from "./disk/files.js";
import { agentFolders, agentHome } from "./paths.js";
import { recordsIn } from "./records.js";
import { Keys } from "./sessions/keys.js";
import { Layout } from "./sessions/layout.js";

/** What a state directory holds. Listing its records throws at a damaged file, unless there is an `onDamaged` to tell. */
export function fileInventory(stateDir: string, onDamaged?: (path: string) => void): Inventory {
  const layout = new Layout(stateDir);
  return {
    agents: async () => agentFolders(stateDir),
    keys: (agentId) => new Keys(layout).pairs(agentId),

    async *records() {
      for (const agentId of [undefined, ...agentFolders(stateDir)]) {
        const folder = join(agentId ? agentHome(stateDir, agentId) : stateDir, "records");
        if (agentId && onDamaged) Array.from(recordsIn(layout.keys(agentId), onDamaged));
        for (const name of listNames(folder).filter((other) => !other.startsWith(".")))
          for (const record of recordsIn(join(folder, name), onDamaged)) yield { name, agentId, ...record };
      }
    },

    async setUpdatedAt(session, time) {
      // The middle of the millisecond, because seconds in a float may round down into the one before.
      const seconds = (time + 0.5) / 1000;
      utimesSync(layout.transcript(session), seconds, seconds);
    },
  };
}
