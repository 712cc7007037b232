import { constants } from "node:fs";
import { chmod, copyFile, link, mkdir, readdir, rename, rm, rmdir, symlink, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { realPath } from "@openclaw/internal/disk";
import { MAX_FILE_BYTES } from "../disk/look.js";
import type { Plan } from "../disk/write.js";
import { type Change, isSame, reasonToSkip, type Version } from "../version.js";
import { versionAt } from "./listing.js";
import type { Stock } from "./stock.js";

type File = Extract<Version, { kind: "file" }>;
export type PutBack = Omit<Plan, "contents">;

/** Keeps a file that is about to be removed or replaced. Gives whether it could. */
export function keep(stock: Stock, path: string, { hash, size }: File): boolean {
  return stock.link(hash, path) || (size <= 4 * MAX_FILE_BYTES && stock.copy(hash, path));
}

/**
 * Makes changes to granted folders, wherever a path is still as they expect to find it. `done` grows as it goes.
 * Files go only once all that should come has come, since one of them may be all that is left of another.
 */
export async function putBack(
  wanted: readonly Change[],
  stock: Stock,
  done: PutBack,
  mayRemove: boolean,
): Promise<void> {
  const byPath = wanted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const open = byPath.filter((change) => isOpen(change, done));
  // Linked up front, since files may have traded places.
  const leaving = new Map<string, string>();
  for (const { path, before } of open) {
    const now = versionAt(path);
    if (now?.kind === "file" && before?.kind === "file" && !stock.link(before.hash, path))
      leaving.set(before.hash, path);
    if (now?.kind === "file" && !leaving.has(now.hash)) keep(stock, path, now);
  }
  const found = new Map(open.map(({ path }) => [path, versionAt(path)]));
  const note = (path: string): void =>
    void done.changes.push({
      path,
      before: found.get(path) ?? null,
      after: versionAt(path),
      time: Date.now(),
    });

  async function clear(path: string): Promise<boolean> {
    const now = versionAt(path);
    if (now?.kind === "folder" && (await readdir(path)).length > 0) return false;
    if (now?.kind === "file" && !keep(stock, path, now)) {
      done.skipped.push({ path, reason: "it is too large to keep a copy of" });
      return false;
    }
    if (now) await (now.kind === "folder" ? rmdir(path) : rm(path));
    return true;
  }

  async function bring({ path, after }: Change): Promise<void> {
    const now = versionAt(path);
    const source = after?.kind === "file" ? stock.find(after.hash) : undefined;
    const moved = after?.kind === "file" && !versionAt(path) ? leaving.get(after.hash) : undefined;
    const isInPlace = after?.kind === "file" && now?.kind === "file" && now.hash === after.hash;
    if (after?.kind === "file" && !source && !moved && !isInPlace)
      return void done.skipped.push({ path, reason: "its earlier content was not kept" });
    const isBlocked =
      realPath(dirname(path)) !== dirname(path) || (versionAt(dirname(path))?.kind ?? "folder") !== "folder";
    if (isBlocked || (!isInPlace && !(await clear(path)))) return void done.conflicts.push(path);
    await mkdir(dirname(path), { recursive: true });
    if (after?.kind === "folder") await mkdir(path, { mode: after.mode | 0o700 });
    if (after?.kind === "link") await symlink(after.target, path);
    if (after?.kind === "file") {
      if (moved) await rename(moved, path).catch(() => copyTo(path, moved, after));
      else if (source && !isInPlace)
        await (source.isLink ? link(source.path, path) : copyTo(path, source.path, after));
      await chmod(path, after.mode);
    }
    note(path);
  }

  // What lies in a folder that has to become a file again goes first.
  const isInTheWay = ({ path }: Change): boolean =>
    displaced.some((folder) => path.startsWith(join(folder, "/")));
  const displaced = open
    .filter(({ before, after }) => before?.kind === "folder" && after)
    .map(({ path }) => path);
  const removals = open.filter(({ after }) => !after).reverse();
  for (const { path } of removals.filter(isInTheWay)) if (await clear(path)) note(path);
  for (const change of open.filter(({ after }) => after)) await bring(change);
  const missed = new Set([...done.conflicts, ...done.skipped.map(({ path }) => path)]);
  const stranded = byPath.find(
    ({ path, before, after }) => after?.kind === "file" && !before && missed.has(path),
  );
  for (const { path, before } of removals.filter((change) => !isInTheWay(change))) {
    if (before?.kind === "file" && (stranded || !mayRemove) && versionAt(path))
      done.skipped.push({
        path,
        reason: `it may be all that is left of ${stranded?.path ?? "a file that could not be put back"}`,
      });
    else if (await clear(path)) note(path);
  }
}

/** Whether a change is still to be made, and can be. If it cannot, this says so in `done`. */
function isOpen(change: Change, done: PutBack): boolean {
  const { path, before, after } = change;
  const now = versionAt(path);
  const reason = reasonToSkip(change);
  if (reason) done.skipped.push({ path, reason });
  else if (isSame(now, after)) return false;
  else if (isAlike(now, before)) return true;
  else if (!isAlike(now, after)) done.conflicts.push(path);
  return false;
}

/** A file that an undo put back from a copy has another id, and is the same file all the same. */
function isAlike(a: Version, b: Version): boolean {
  return a?.kind === "file" && b?.kind === "file"
    ? a.size === b.size && a.modifiedAt === b.modifiedAt
    : isSame(a, b);
}

async function copyTo(path: string, source: string, { modifiedAt }: File): Promise<void> {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    await copyFile(source, draft, constants.COPYFILE_FICLONE);
    await utimes(draft, new Date(), new Date(modifiedAt));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
