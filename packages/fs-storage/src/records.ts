import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError, type Records } from "@openclaw/core";
import { pacer } from "@openclaw/internal";
import * as z from "zod";
import { flushDirectory, listNames, readText, replaceFile } from "./disk/files.js";
import { withLock } from "./disk/lock.js";

const documentSchema = z.object({ key: z.string(), value: z.unknown() });

type Document = z.infer<typeof documentSchema>;

/** One small file for each key, so that changing one record never rewrites the others. */
export function fileRecords(directory: string): Records {
  return {
    get: async (key) => load(recordPath(directory, key))?.value,
    update: (key, change) =>
      withLock(join(directory, ".locks"), nameOf(key), async () => {
        const path = recordPath(directory, key);
        const current = load(path)?.value;
        const before = JSON.stringify(current);
        const value = change(current);
        if (JSON.stringify(value) === before) return;
        if (value !== undefined) return replaceFile(path, recordText(key, value));
        rmSync(path);
        await flushDirectory(directory);
      }),
    // `openclaw doctor` names a damaged one, which must not keep the others from being used.
    async list() {
      const [pause, records] = [pacer(), [] as Document[]];
      for (const record of recordsIn(directory, () => {})) {
        records.push(record);
        await pause();
      }
      return records;
    },
  };
}

/** Throws at a record that cannot be read, unless there is an `onDamaged` to tell. */
export function* recordsIn(directory: string, onDamaged?: (path: string) => void): Generator<Document> {
  for (const name of listNames(directory).filter((other) => /^[0-9a-f]+\.json$/.test(other))) {
    let record: Document | undefined;
    try {
      record = load(join(directory, name));
    } catch (error) {
      if (!onDamaged) throw error;
      onDamaged(join(directory, name));
    }
    if (record) yield record;
  }
}

export function recordPath(directory: string, key: string): string {
  return join(directory, `${nameOf(key)}.json`);
}

export function recordText(key: string, value: unknown): string {
  return `${JSON.stringify({ key, value })}\n`;
}

function nameOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 32);
}

function load(path: string): Document | undefined {
  const text = existsSync(path) ? readText(path) : undefined;
  try {
    return text === undefined ? undefined : documentSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new OpenClawError(
      "record_damaged",
      `${path} is damaged. Restore it from a backup, or set it aside with \`openclaw doctor --fix\`.`,
      { cause },
    );
  }
}
