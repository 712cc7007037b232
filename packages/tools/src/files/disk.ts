import { constants } from "node:fs";
import { lstat, mkdir, open, readdir, readFile, readlink, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { renameOver } from "@openclaw/internal/disk";
import type { FileEntry, Files } from "./files.js";

/** The real disk. New files are private to the user; a replaced file keeps its mode. */
export const diskFiles: Files = {
  inspect,
  list: (path) => inFolder(path, (folder) => readdir(folder)),
  read: (path) => at(path, (file) => readFile(file, { flag: constants.O_RDONLY | constants.O_NOFOLLOW })),
  remove: (path) => at(path, (file) => rm(file)),
  async write(path, content) {
    await makeFolder(dirname(path));
    await at(path, (file) => replace(file, content));
  },
};

export function renameOnDisk(from: string, to: string): Promise<void> {
  return at(from, (source) => at(to, (target) => rename(source, target)));
}

async function inspect(path: string): Promise<FileEntry | undefined> {
  try {
    const stats = await lstat(path);
    if (stats.isSymbolicLink()) return { kind: "link", target: await readlink(path) };
    if (stats.isFile()) return { kind: "file", size: stats.size };
    return { kind: stats.isDirectory() ? "folder" : "special" };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw error;
  }
}

async function makeFolder(path: string): Promise<void> {
  if (await inspect(path)) return;
  await makeFolder(dirname(path));
  await at(path, (folder) => mkdir(folder, { recursive: true, mode: 0o700 }));
}

async function replace(path: string, content: Uint8Array): Promise<void> {
  const old = await lstat(path).catch(() => undefined);
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  const handle = await open(draft, "wx", 0o600);
  try {
    await handle.writeFile(content);
    if (old?.isFile()) await handle.chmod(old.mode & 0o777);
    await handle.sync();
    await renameOver(draft, path);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

function at<T>(path: string, act: (path: string) => Promise<T>): Promise<T> {
  return inFolder(dirname(path), (folder) => act(join(folder, basename(path))));
}

/**
 * A background command could swap a folder for a link after its path was checked. On Linux the work is
 * done through the open folder, which cannot be swapped; elsewhere the gap is only narrowed.
 */
async function inFolder<T>(path: string, act: (folder: string) => Promise<T>): Promise<T> {
  const handle =
    process.platform === "linux" ? await open(path, constants.O_RDONLY | constants.O_DIRECTORY) : undefined;
  try {
    const folder = handle ? `/proc/self/fd/${handle.fd}` : path;
    if (foldName(await realpath(folder)) !== foldName(path)) {
      throw new OpenClawError("path_changed", `${path} changed while it was in use. Try again.`);
    }
    return await act(folder);
  } finally {
    await handle?.close();
  }
}
