import {
  lstatSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, relative } from "node:path";
import { isWithin, storedPath } from "@openclaw/internal/disk";
import { locate } from "../access/paths.js";
import { type Zone, zoneAt } from "../access/zones.js";
import { diskFiles } from "../files/disk.js";

/** Removing a placeholder would lift its mount in every sandbox, so all stay until no command needs any. */
const placeholders: string[] = [];
let holders = 0;

export interface Frozen {
  zones: Zone[];
  /** Call it once the command has ended. */
  release(): void;
}

/** Makes paths read-only for one command. Only what exists can be mounted over, so the rest is made, empty. */
export async function freeze(
  paths: readonly string[],
  zones: readonly Zone[],
  workspace: string,
): Promise<Frozen> {
  const isWritable = (path: string): boolean => zoneAt(zones, path)?.access === "write";
  const spelt = (path: string): string =>
    isWithin(workspace, path) ? storedPath(workspace, relative(workspace, path)) : path;
  const real = await Promise.all(paths.map((path) => locate(diskFiles, spelt(path))));
  const frozen = [...new Set(real)].filter(isWritable);
  holders++;
  const release = (): void => {
    if (--holders === 0) for (const path of placeholders.splice(0).reverse()) removeIfEmpty(path);
  };
  try {
    for (const path of frozen) makePlaceholder(path, !/\.md$/i.test(path));
  } catch (error) {
    release();
    throw error;
  }
  // No mount can cover a link, or the proper spelling of a file that is stored under another. Those are put back.
  const loose = [...paths, ...paths.map(spelt)]
    .flatMap((path) => [path, dirname(path)])
    .filter((path) => isWithin(workspace, path) && stateOf(path) !== "plain")
    .map((path) => ({ path, state: stateOf(path) }));
  return {
    zones: frozen.map((path) => ({ path, access: "read" })),
    release() {
      for (const { path, state } of loose) if (stateOf(path) !== state) putBack(path, state);
      release();
    },
  };
}

function stateOf(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isSymbolicLink() ? `link ${readlinkSync(path)}` : stats ? "plain" : "absent";
}

function putBack(path: string, state: string): void {
  if (stateOf(path) !== "absent") renameSync(path, `${path}.${crypto.randomUUID().slice(0, 8)}.refused`);
  if (state.startsWith("link ")) symlinkSync(state.slice("link ".length), path);
}

function makePlaceholder(path: string, isFolder: boolean): void {
  if (stateOf(path) !== "absent") return;
  makePlaceholder(dirname(path), true);
  if (isFolder) mkdirSync(path, { mode: 0o700 });
  else writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  placeholders.push(path);
}

function removeIfEmpty(path: string): void {
  try {
    const stats = lstatSync(path);
    if (stats.isDirectory()) rmdirSync(path);
    else if (stats.size === 0) unlinkSync(path);
  } catch {
    // It has come into use, or is gone.
  }
}
