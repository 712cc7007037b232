import { mkdirSync, renameSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { StoredRecord } from "@openclaw/core";
import { fileInventory, fileStorage } from "@openclaw/fs-storage";
import type * as z from "zod";
import type { Check, Finding } from "../contract/check.js";
import type { PluginContext } from "../contract/context.js";
import type { Plugin } from "../contract/plugin.js";

const ADVICE = "Put back a good copy of it, or let `openclaw doctor --fix` move it to the trash.";

/** Reads every record, and holds it against the shape that its plugin gives. */
export function recordsCheck(active: readonly { plugin: Plugin }[]): Check<PluginContext> {
  return {
    area: "records",
    async run(_, { database, paths: { stateDir }, storage }) {
      const declared = await Promise.all(active.map(({ plugin }) => plugin.records?.() ?? {}));
      const shapes = new Map<string, z.ZodType>(declared.flatMap(Object.entries));
      const trash = join(stateDir, "trash", `damaged-${Date.now()}`);
      const findings: Finding[] = [];
      const report = (what: string, setAside: () => Promise<void>): void => {
        const fix = (): Promise<string> => setAside().then(() => `Moved ${what} to ${trash}.`);
        findings.push({
          level: "error",
          message: `${what} is damaged, and is not used.`,
          advice: ADVICE,
          fix,
        });
      };
      const moveFile = async (path: string): Promise<void> => {
        const place = join(trash, relative(stateDir, path));
        mkdirSync(dirname(place), { recursive: true, mode: 0o700 });
        renameSync(path, place);
      };
      const moveRecord = async ({ name, agentId, key, value }: StoredRecord): Promise<void> => {
        await fileStorage(trash)
          .records(name, agentId)
          .update(key, () => value);
        await storage.records(name, agentId).update(key, () => undefined);
      };
      const inventory =
        database?.inventory ?? fileInventory(stateDir, (path) => report(path, () => moveFile(path)));
      for await (const record of inventory.records()) {
        const { name, agentId, key, value } = record;
        if (shapes.get(name)?.safeParse(value).success !== false) continue;
        const place = database
          ? `${database.place}/${agentId ?? ""}`
          : join(stateDir, agentId ? `agents/${agentId}` : "");
        report(`The record "${key}" in ${join(place, "records", name)}`, () => moveRecord(record));
      }
      return findings;
    },
  };
}
