import { constants, existsSync, lstatSync } from "node:fs";
import {
  chmod,
  copyFile,
  mkdir,
  open,
  readdir,
  readlink,
  rename,
  rm,
  symlink,
  utimes,
  writeFile,
} from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { messageOf } from "@openclaw/core";
import type { Skipped } from "./source.js";

/** What is carried by other means, or belongs to a process that is gone. Matched against paths with `/`. */
const NOT_COPIED = [
  /^(openclaw|moltbot|clawdbot)\.json(\.bak.*)?$/,
  /^(cron|logs|tmp|state|cache|gateway\.json)$/,
  /^agents\/[^/]+\/(keys|locks|records\/migrated)$/,
  /^agents\/[^/]+\/agent\/openclaw-agent\.sqlite/,
  // Of a sessions folder, only the archives are copied.
  /^(agents\/[^/]+\/)?sessions\/(?![^/]*\.jsonl\.(reset|deleted)\.)/,
];

/** Writes a private file, whole or not at all. Gives false, and changes nothing, if there is one already. */
export async function createFile(
  path: string,
  fill: string | ((draft: string) => Promise<void>),
): Promise<boolean> {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  // A fixed name, so that the next run clears away what a killed one left.
  const draft = `${path}.migrating`;
  await rm(draft, { force: true });
  await (typeof fill === "string" ? writeFile(draft, fill, { mode: 0o600 }) : fill(draft));
  const file = await open(draft, "r");
  await file.sync().finally(() => file.close());
  await rename(draft, path);
  return true;
}

export interface CopyOptions {
  from: string;
  to: string;
  dryRun: boolean;
  /** When a run last finished. What is older was copied then, and stays away if it has been deleted since. */
  since: number;
  onFile(count: number): void;
}

/** Copies workspaces, skills, keys and the like from another state directory. Overwrites nothing. */
export async function copyFiles(options: CopyOptions): Promise<{ files: number; skipped: Skipped[] }> {
  const { from, to, dryRun, since, onFile } = options;
  const result = { files: 0, skipped: [] as Skipped[] };

  async function visit(path: string): Promise<void> {
    const name = relative(from, path).split(sep).join("/");
    if (NOT_COPIED.some((pattern) => pattern.test(name))) return;
    const stats = lstatSync(path);
    // The first releases had one agent, and kept its folders at the top.
    const target = join(to, name.replace(/^(?=(agent|sessions)(\/|$))/, "agents/main/"));
    if (stats.isDirectory()) {
      if (!dryRun && stats.ctimeMs > since) await mkdir(target, { recursive: true, mode: 0o700 });
      for (const child of await readdir(path))
        await visit(join(path, child)).catch(unreadable(join(path, child)));
      return;
    }
    if (stats.ctimeMs <= since || !(stats.isFile() || stats.isSymbolicLink())) return;
    const existing = lstatSync(target, { throwIfNoEntry: false });
    if (existing) {
      const isCopy =
        stats.isSymbolicLink() ||
        (existing.size === stats.size && Math.abs(existing.mtimeMs - stats.mtimeMs) < 2);
      if (!isCopy) result.skipped.push({ path, reason: `${target} exists already, and was kept.` });
      return;
    }
    onFile(result.files);
    if (!dryRun && stats.isSymbolicLink()) await symlink(await readlink(path), target);
    else if (!dryRun) {
      await createFile(target, async (draft) => {
        await copyFile(path, draft, constants.COPYFILE_FICLONE);
        await chmod(draft, (stats.mode & 0o100) | 0o600);
        await utimes(draft, stats.atime, stats.mtime);
      });
    }
    result.files++;
  }

  /** A file that may not be read costs only itself. Anything else, such as a full disk, ends the run. */
  const unreadable = (path: string) => (error: NodeJS.ErrnoException) => {
    if (error.code !== "EACCES" || error.path !== path) throw error;
    result.skipped.push({ path, reason: messageOf(error) });
  };

  if (existsSync(from)) await visit(from);
  return result;
}
