import { readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { OpenClawError } from "@openclaw/core";
import { type Change, foldersAround, isSame, type Version } from "../version.js";
import { MAX_FILE_BYTES, managedFolder, misnamedIn, sightOf, stampOf, statsOf, unrecorded } from "./look.js";

const MAX_ENTRIES = 50_000;
const MAX_TOTAL_BYTES = 256 * 1024 * 1024;
/** A second write within one tick of the disk's clock leaves the stamp as it was, and the coarsest tick is this long. */
const TICK_MS = 2000;

export interface Entry {
  version: Version;
  /** A file need not be read again while it keeps this. */
  stamp?: string | undefined;
}

/** Everything in a folder, by path. */
export type Snapshot = Map<string, Entry>;

export interface ScanOptions {
  /** Absolute paths to pass over. */
  excluded?: readonly string[];
  previous?: Snapshot | undefined;
  /** Gets each file that had to be read. */
  keep?(hash: string, bytes: Uint8Array): void;
}

/** Goes breadth first, so that the files near the top, which define the agent, are the last to miss out on room. */
export async function scan(root: string, { excluded = [], previous, keep }: ScanOptions): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  const settledBefore = Date.now() - TICK_MS;
  const folders = [""];
  let room = MAX_TOTAL_BYTES;

  function entryOf(path: string, full: string, stats: Stats): Entry {
    const managed = stats.isDirectory() && managedFolder(full, stats);
    if (managed) return { version: managed };
    const known = previous?.get(path);
    const isKnown = known?.stamp === stampOf(stats);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) {
      // An untouched file stays as it was seen, or a change in the room left would pass for a change in the file.
      if (known?.version?.kind === "unrecorded" && known.version.stamp === stampOf(stats)) return known;
      if (stats.size > room && known?.version?.kind !== "file")
        return { version: unrecorded("the workspace holds more than 256 MiB", stats) };
      room -= stats.size;
    }
    if (isKnown) return known;
    const { version, bytes } = sightOf(full, stats);
    if (bytes && version?.kind === "file") keep?.(version.hash, bytes);
    return { version, stamp: bytes && stats.ctimeMs < settledBefore ? stampOf(stats) : undefined };
  }

  for (const folder of folders) {
    const names = namesIn(join(root, folder));
    if (!names)
      snapshot.set(folder, { version: { kind: "unrecorded", reason: "it could not be read", stamp: "" } });
    const misnamed = misnamedIn(join(root, folder));
    for (const name of names ?? []) {
      const path = folder ? `${folder}/${name}` : name;
      const full = join(root, path);
      if (excluded.includes(full)) continue;
      const stats = statsOf(full);
      const entry = stats ? entryOf(path, full, stats) : { version: misnamed(name) };
      if (!entry.version) continue;
      if (snapshot.size >= MAX_ENTRIES) throw tooMany();
      snapshot.set(path, entry);
      if (entry.version.kind === "folder") folders.push(path);
      if (snapshot.size % 200 === 0) await breathe();
    }
  }
  return snapshot;
}

export function changesBetween(before: Snapshot, after: Snapshot): Change[] {
  const time = Date.now();
  const isHidden = (path: string): boolean =>
    foldersAround(path).some((folder) =>
      [before, after].some((side) => side.get(folder)?.version?.kind === "unrecorded"),
    );
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({
      path,
      before: before.get(path)?.version ?? null,
      after: after.get(path)?.version ?? null,
      time,
    }))
    .filter((change) => !isSame(change.before, change.after) && !isHidden(change.path));
}

function tooMany(): OpenClawError {
  return new OpenClawError("workspace_too_large", "The workspace holds more than 50,000 files and folders.");
}

function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}
