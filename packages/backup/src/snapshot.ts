import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  type Stats,
} from "node:fs";
import { join } from "node:path";
import { codeOf } from "@openclaw/internal";
import type { Manifest } from "./manifest.js";

/** What to do with one file or folder. */
export type Treatment =
  /** Read when its turn comes. */
  | "read"
  /** Only ever appended to: taken up to the last whole line that it has now. */
  | "log"
  /** Small, and replaced while it runs: copied at once. */
  | "copy"
  /** Not worth a mention. */
  | "ignore"
  | { leaveOut: string }
  /** Another file stands in for it. */
  | { instead: string };

export interface Item {
  /** Relative, with `/`. */
  path: string;
  stats: Stats;
  /** Where to read it. Absent for a folder. */
  source?: string;
  isLog?: boolean;
}

export interface Snapshot extends Pick<Manifest, "links" | "leftOut"> {
  items: Item[];
}

/**
 * Fixes what goes into the archive. It is synchronous on purpose: in the process that writes these files, nothing
 * can change between the first and the last, so logs and copies are all of one moment.
 */
export function takeSnapshot(root: string, scratch: string, treat: (path: string) => Treatment): Snapshot {
  const snapshot: Snapshot = { items: [], links: [], leftOut: [] };
  mkdirSync(scratch, { recursive: true });

  function visit(path: string): void {
    const treatment = treat(path);
    if (treatment === "ignore") return;
    if (typeof treatment === "object" && "leaveOut" in treatment)
      return void snapshot.leftOut.push({ path, reason: treatment.leaveOut });
    const source = typeof treatment === "object" ? treatment.instead : join(root, path);
    const stats = lstatSync(source);
    if (stats.isSymbolicLink()) snapshot.links.push({ path, target: readlinkSync(source) });
    else if (stats.isDirectory()) {
      snapshot.items.push({ path, stats });
      for (const name of readdirSync(source).sort()) unlessGone(() => visit(`${path}/${name}`));
    } else if (stats.isFile() && treatment === "copy") {
      const copy = join(scratch, String(snapshot.items.length));
      copyFileSync(source, copy, constants.COPYFILE_FICLONE);
      snapshot.items.push({ path, stats, source: copy });
    } else if (stats.isFile()) snapshot.items.push({ path, stats, source, isLog: treatment === "log" });
  }

  for (const name of readdirSync(root).sort()) unlessGone(() => visit(name));
  return snapshot;
}

function unlessGone(visit: () => void): void {
  try {
    visit();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}
