import { readdirSync } from "node:fs";
import { chmod, mkdir, rm, rmdir, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { renameOver } from "@openclaw/internal/disk";
import { type Change, type Contents, foldersAround, isSame, reasonToSkip, type Version } from "../version.js";
import { look } from "./look.js";

export interface Plan {
  /** Outermost first. */
  changes: Change[];
  /** Paths that are no longer as the changes expect to find them. */
  conflicts: string[];
  skipped: { path: string; reason: string }[];
  /** The bytes on both sides of `changes`, by hash. */
  contents: Map<string, Uint8Array>;
}

/** Works out which of some changes can be made to a folder as it is now. Writes nothing. */
export async function plan(root: string, wanted: readonly Change[], contentOf: Contents): Promise<Plan> {
  const result: Plan = { changes: [], conflicts: [], skipped: [], contents: new Map() };
  const planned = new Map<string, Change>();
  const time = Date.now();
  const outcome = (path: string): Version =>
    planned.has(path) ? (planned.get(path)?.after ?? null) : look(root, path).version;
  const stranded = wanted.filter((change) => isStranded(root, change, wanted));

  // What goes is settled from the inside out, and what comes from the outside in.
  const byPath = wanted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const clears = ({ before, after }: Change): boolean =>
    !after || (before?.kind === "folder" && after.kind !== "folder");
  for (const change of [...byPath.filter(clears).reverse(), ...byPath.filter((change) => !clears(change))]) {
    const { path, before, after } = change;
    const now = look(root, path);
    const reason = reasonToSkip(change);
    const bytes = after?.kind === "file" ? await contentOf(after.hash) : undefined;
    if (isSame(now.version, after)) continue;
    if (reason || (after?.kind === "file" && !bytes)) {
      result.skipped.push({ path, reason: reason ?? "its content is no longer kept" });
      continue;
    }
    const around = after ? foldersAround(path) : [];
    const isBlocked = around.some((folder) => (outcome(folder)?.kind ?? "folder") !== "folder");
    const isInUse =
      now.version?.kind === "folder" &&
      readdirSync(join(root, path)).some((name) => outcome(`${path}/${name}`));
    // A folder that has gained other files since simply stays.
    if (isInUse && !after) continue;
    if (!isSame(now.version, before) || isBlocked || isInUse) {
      result.conflicts.push(path);
      continue;
    }
    const lost = stranded.find((other) => mayHold(change, other));
    if (lost) {
      result.skipped.push({ path, reason: `it may be all that is left of ${lost.path}` });
      continue;
    }
    for (const folder of around.filter((folder) => !outcome(folder)))
      planned.set(folder, { path: folder, before: null, after: { kind: "folder", mode: 0o700 }, time });
    planned.set(path, { path, before: now.version, after, time });
    if (now.bytes && now.version?.kind === "file") result.contents.set(now.version.hash, now.bytes);
    if (bytes && after?.kind === "file") result.contents.set(after.hash, bytes);
  }
  result.changes = [...planned.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return result;
}

/** Whether something has to be put in place and cannot be: it was too large to keep, or its place is taken. */
function isStranded(root: string, change: Change, wanted: readonly Change[]): boolean {
  const { path, before, after } = change;
  // Packages can be installed again.
  if (!after || after.kind === "folder" || basename(path) === "node_modules") return false;
  const now = look(root, path).version;
  if (isSame(now, after)) return false;
  if (reasonToSkip(change)) return after.kind !== before?.kind && isSame(now, before);
  const isInTheWay = (folder: string): boolean => (look(root, folder).version?.kind ?? "folder") !== "folder";
  const isCleared = (folder: string): boolean =>
    wanted.some((other) => other.path === folder && isSame(look(root, folder).version, other.before));
  return (
    !isSame(now, before) || foldersAround(path).some((folder) => isInTheWay(folder) && !isCleared(folder))
  );
}

/** Whether the file that a change would do away with may be a copy of what is stranded, or was made from it. */
function mayHold({ before, after }: Change, stranded: Change): boolean {
  if (before?.kind !== "file") return false;
  if (stranded.after?.kind === "file" && stranded.after.hash === before.hash) return true;
  return !after && stranded.before?.kind !== stranded.after?.kind;
}

export async function carryOut(root: string, { changes, contents }: Plan): Promise<void> {
  for (const { path, before, after } of changes.toReversed()) {
    if (before?.kind === "folder") await rmdir(join(root, path));
    else if (before && after?.kind !== "file") await rm(join(root, path));
  }
  for (const { path, after } of changes) {
    const full = join(root, path);
    if (after?.kind === "folder") await mkdir(full, { mode: after.mode | 0o700 });
    if (after?.kind === "link") await symlink(after.target, full);
    if (after?.kind === "file") await replace(full, contents.get(after.hash) as Uint8Array, after.mode);
  }
}

async function replace(path: string, bytes: Uint8Array, mode: number): Promise<void> {
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flag: "wx", mode: 0o600, flush: true });
    await chmod(draft, mode);
    await renameOver(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
