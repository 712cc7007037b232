import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { recordOf } from "@openclaw/internal";
import { requireText } from "@openclaw/internal/disk";
import { Decompress } from "fzstd";
import { fieldsOf, overrideOf, type SourceSession } from "../source.js";

/** Checkpoint copies and trajectories have a further dot in their names. */
const TRANSCRIPT_NAME = /^([^.]+)\.jsonl$/;
const ARCHIVE_NAME =
  /^([^.]+)\.jsonl\.(reset|deleted)\.(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)(?:\.\d+)?Z(?:\.\w+)*$/;

/** A transcript that was set aside by a reset or a deletion. */
export interface Archive {
  sessionId: string;
  reason: string;
  archivedAt: number;
  path: string;
}

/** Newest first. */
export function archivesIn(folder: string): Archive[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, sessionId, reason = "", day, ...clock] = ARCHIVE_NAME.exec(name) ?? [];
      const archivedAt = Date.parse(`${day}T${clock.join(":")}Z`);
      return sessionId ? [{ sessionId, reason, archivedAt, path: join(folder, name) }] : [];
    })
    .sort((a, b) => b.archivedAt - a.archivedAt);
}

/** The lines of a transcript or an archive, which may be compressed. */
export async function* linesOf(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let parts: string[] = [];
  for await (const bytes of path.endsWith(".zst") ? decompressed(path) : createReadStream(path)) {
    const [rest = "", ...starts] = decoder.decode(bytes, { stream: true }).split("\n");
    parts.push(rest);
    for (const start of starts) {
      yield parts.join("");
      parts = [start];
    }
  }
  const last = parts.join("") + decoder.decode();
  if (last) yield last;
}

async function* decompressed(path: string): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = new Decompress((bytes) => ready.push(bytes.slice()));
  for await (const chunk of createReadStream(path)) {
    stream.push(chunk);
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(), true);
  yield* ready;
}

export function readIndex(path: string): Record<string, unknown> {
  return existsSync(path) ? recordOf(JSON.parse(requireText(path, 256).trim() || "{}")) : {};
}

/** The transcripts in a folder, with the keys that its `sessions.json` gives them. */
export async function sessionsInFolder(
  folder: string,
  agentId: string,
  index: object,
): Promise<SourceSession[]> {
  const names = new Set(readdirSync(folder));
  const entries = new Map<string, [string, Record<string, unknown>][]>();
  for (const [key, value] of Object.entries(index)) {
    const entry: Record<string, unknown> = recordOf(value);
    const named = String(entry.sessionFile).split(/[\\/]/).at(-1) ?? "";
    const name = names.has(named) ? named : `${entry.sessionId}.jsonl`;
    const whole = key.startsWith("agent:") ? key : `agent:${agentId}:${key}`;
    entries.set(name, [...(entries.get(name) ?? []), [whole, entry]]);
  }
  const sessions: SourceSession[] = [];
  for (const name of names) {
    const sessionId = TRANSCRIPT_NAME.exec(name)?.[1];
    if (!sessionId) continue;
    const path = join(folder, name);
    const { size, mtimeMs } = statSync(path);
    const pointers = entries.get(name) ?? [];
    const entry = pointers[0]?.[1] ?? {};
    // A file that cannot be read is reported when its turn comes.
    const keys = pointers.length > 0 ? pointers.map(([key]) => key) : await ownKeys(path).catch(() => []);
    sessions.push({
      agentId,
      sessionId,
      path,
      keys,
      updatedAt: Number(entry.updatedAt) || mtimeMs,
      revision: [size, mtimeMs, ...keys].join(),
      modelOverride: overrideOf(entry),
      rows: () => linesOf(path),
    });
  }
  return sessions;
}

/** A session that was begun by this runtime is in no index, and names its key in its header. */
async function ownKeys(path: string): Promise<string[]> {
  for await (const header of linesOf(path)) {
    const { key } = recordOf(fieldsOf(header).openclaw);
    return typeof key === "string" && !key.includes(":session:") ? [key] : [];
  }
  return [];
}
