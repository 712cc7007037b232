import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isWithin } from "@openclaw/internal/disk";
import { foldersAround, type Version } from "../version.js";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export interface Sight {
  version: Version;
  bytes?: Uint8Array;
}

/** What is at a path now. No link is followed, so a path that leads through one has nothing at it. */
export function look(root: string, path: string): Sight {
  const isReachable = foldersAround(path).every((folder) => statsOf(join(root, folder))?.isDirectory());
  if (!isReachable) return { version: null };
  const full = join(root, path);
  const stats = statsOf(full);
  return stats ? sightOf(full, stats) : { version: misnamedIn(dirname(full))(basename(full)) };
}

/**
 * Finds the files whose names are not UTF-8, as from a ZIP made on Korean Windows. A listing gives such a name with
 * U+FFFD in it, under which nothing can be opened, and which several files may share.
 */
export function misnamedIn(folder: string): (name: string) => Version {
  let names: { raw: Buffer; text: string }[] | undefined;
  return (name) => {
    if (!name.includes("\uFFFD")) return null;
    names ??= readdirSync(folder, "buffer").flatMap((raw) =>
      isUtf8(raw) ? [] : { raw, text: raw.toString() },
    );
    const stamps = names
      .filter(({ text }) => text === name)
      .flatMap(({ raw }) => statsOf(Buffer.concat([Buffer.from(folder + sep), raw])) ?? [])
      .map(stampOf);
    return stamps.length > 0
      ? { kind: "unrecorded", reason: "its name is not UTF-8", stamp: stamps.join() }
      : null;
  };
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

export function statsOf(path: string | Buffer): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** An absolute path as changes name it, or undefined if it is outside the root. */
export function within(root: string, path: string): string | undefined {
  return isWithin(root, path) ? relative(root, path).replaceAll(sep, "/") : undefined;
}
