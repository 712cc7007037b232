import { createHash } from "node:crypto";
import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { foldersAround, type Version } from "../version.js";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export interface Sight {
  version: Version;
  bytes?: Uint8Array;
}

/** What is at a path now. No link is followed, so a path that leads through one has nothing at it. */
export function look(root: string, path: string): Sight {
  const isReachable = foldersAround(path).every((folder) => statsOf(join(root, folder))?.isDirectory());
  const stats = isReachable ? statsOf(join(root, path)) : undefined;
  return stats ? sightOf(join(root, path), stats) : { version: null };
}

export function sightOf(path: string, stats: Stats): Sight {
  const mode = stats.mode & 0o777;
  if (stats.isDirectory()) return { version: { kind: "folder", mode } };
  if (stats.isFile() && stats.size > MAX_FILE_BYTES)
    return { version: unrecorded("it is larger than 8 MiB", stats) };
  try {
    if (stats.isSymbolicLink()) return { version: { kind: "link", target: readlinkSync(path) } };
    if (!stats.isFile()) return { version: unrecorded("it is not a regular file", stats) };
    return fileOf(readPlainFile(path), mode, stats.mtimeMs);
  } catch {
    return { version: unrecorded("it could not be read", stats) };
  }
}

/** A running command could have put a link or a pipe there since we looked. */
function readPlainFile(path: string): Uint8Array {
  const file = openSync(path, constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return readFileSync(file);
  } finally {
    closeSync(file);
  }
}

export function fileOf(bytes: Uint8Array, mode: number, modifiedAt: number): Sight {
  const hash = createHash("sha256").update(bytes).digest("hex");
  return {
    bytes,
    version: { kind: "file", hash, size: bytes.length, mode, modifiedAt: Math.round(modifiedAt) },
  };
}

/** A folder that a program manages by itself, and that is only watched for signs of change. */
export function managedFolder(path: string, stats: Stats): Version | undefined {
  if (basename(path) === "node_modules") return unrecorded("installed packages are not recorded", stats);
  if (basename(path) !== ".git") return undefined;
  // Even `git status` touches the folder. The reflog grows only when HEAD moves.
  const stamp = String(statsOf(join(path, "logs", "HEAD"))?.size);
  return { kind: "unrecorded", reason: "a git repository is not recorded", stamp };
}

export function unrecorded(reason: string, stats: Stats): Version {
  return { kind: "unrecorded", reason, stamp: stampOf(stats) };
}

/** No program can set `ctime`, so a write shows here even when it puts the size and `mtime` back. */
export function stampOf({ ino, size, ctimeMs }: Stats): string {
  return `${ino} ${size} ${ctimeMs}`;
}

export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** An absolute path as changes name it, or undefined if it is outside the root. */
export function within(root: string, path: string): string | undefined {
  const inner = relative(root, path);
  return inner.split(sep)[0] === ".." || isAbsolute(inner) ? undefined : inner.replaceAll(sep, "/");
}
