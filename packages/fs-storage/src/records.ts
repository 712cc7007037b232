import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OpenClawError, type Records } from "@openclaw/core";
import { flushDirectory, listNames, readText, replaceFile } from "./disk/files.js";
import { withLock } from "./disk/lock.js";

interface Document {
  key: string;
  value: unknown;
}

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
    list: async () => [...recordsIn(directory)],
  };
}

export function* recordsIn(directory: string): Generator<Document> {
  for (const name of listNames(directory)) {
    const record = /^[0-9a-f]+\.json$/.test(name) && load(join(directory, name));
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
    return text === undefined ? undefined : JSON.parse(text);
  } catch (cause) {
    throw new OpenClawError(
      "record_damaged",
      `${path} is not valid JSON. Restore it from a backup, or delete it.`,
      { cause },
    );
  }
}
