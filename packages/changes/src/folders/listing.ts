import { execFile } from "node:child_process";
import { readdirSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { promisify } from "node:util";
import { OpenClawError } from "@openclaw/core";
import { look, misnamedIn, statsOf, unrecorded } from "../disk/look.js";
import { type Change, isSame, type Version } from "../version.js";
import { idOf } from "./stock.js";

const MAX_ENTRIES = 500_000;

/** Everything in a granted folder, by absolute path, nearest first. In place of its hash, a file has its `idOf`. */
export type Listing = Map<string, NonNullable<Version>>;

/** What is at an absolute path. No link is followed, so a path that leads through one has nothing at it. */
export function versionAt(path: string): Version {
  const stats = statsOf(path);
  return stats && realpathSync.native(dirname(path)) === dirname(path) ? versionOf(path, stats) : null;
}

/** The bytes of a file that is still as an id describes it, and small enough to show. */
export function contentAt(path: string, id: string): Uint8Array | undefined {
  const version = versionAt(path);
  return version?.kind === "file" && version.hash === id
    ? look(dirname(path), basename(path)).bytes
    : undefined;
}

function versionOf(path: string, stats: Stats): NonNullable<Version> {
  const mode = stats.mode & 0o777;
  if (stats.isFile())
    return { kind: "file", hash: idOf(stats), size: stats.size, mode, modifiedAt: Math.round(stats.mtimeMs) };
  if (stats.isDirectory()) return { kind: "folder", mode };
  return stats.isSymbolicLink()
    ? { kind: "link", target: readlinkSync(path) }
    : (unrecorded("it is not a regular file", stats) as NonNullable<Version>);
}

export async function list(root: string, excluded: readonly string[]): Promise<Listing> {
  const listing: Listing = new Map();
  const folders = [root];
  for (const folder of folders) {
    const misnamed = misnamedIn(folder);
    for (const name of namesIn(folder)) {
      const path = folder + sep + name;
      const stats = statsOf(path);
      const version = excluded.includes(path) ? null : stats ? versionOf(path, stats) : misnamed(name);
      if (!version) continue;
      if (listing.size >= MAX_ENTRIES)
        throw new OpenClawError("folder_too_large", `${root} holds more than 500,000 files and folders.`);
      listing.set(path, version);
      if (version.kind === "folder") folders.push(path);
      if (listing.size % 500 === 0) await breathe();
    }
  }
  return listing;
}

/** Whether anything in a folder may have changed since a file's time. `find` is several times quicker at this than Node. */
export async function hasChanged(root: string, since: string): Promise<boolean> {
  const find = (...args: string[]): Promise<boolean> =>
    promisify(execFile)("/usr/bin/find", [...args, "-cnewer", since, "-print", "-quit"]).then(
      ({ stdout }) => stdout !== "",
      () => true,
    );
  const inner = namesIn(root, true).map((name) => join(root, name));
  const lanes = Math.min(availableParallelism(), inner.length, 4);
  if (lanes < 2 || inner.length > 2000) return find(root);
  const shares = Array.from({ length: lanes }, (_, lane) =>
    find(...inner.filter((_, at) => at % lanes === lane)),
  );
  return (await Promise.all([find(root, "-maxdepth", "1"), ...shares])).includes(true);
}

/** Git rewrites its own files all the time, so those count only when a whole repository comes or goes. */
export function changesFrom(before: Listing, after: Listing): Change[] {
  const time = Date.now();
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((path): Change[] => {
    const change = { path, before: before.get(path) ?? null, after: after.get(path) ?? null, time };
    if (isSame(change.before, change.after)) return [];
    const [, repository, inner] = /^(.*?[\\/]\.git)[\\/](.*)$/s.exec(path) ?? [];
    if (!repository || !before.has(repository) || !after.has(repository)) return [change];
    const stamped = (stamp: string): Version => ({
      kind: "unrecorded",
      reason: "a git repository is not recorded",
      stamp,
    });
    return inner === join("logs", "HEAD")
      ? [{ path: repository, before: stamped(""), after: stamped(String(time)), time }]
      : [];
  });
}

function namesIn(folder: string, foldersOnly = false): string[] {
  try {
    return foldersOnly
      ? readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
          entry.isDirectory() ? entry.name : [],
        )
      : readdirSync(folder);
  } catch {
    return [];
  }
}
