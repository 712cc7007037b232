import { createHash } from "node:crypto";
import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { MAX_FILE_BYTES, statsOf } from "../disk/look.js";
import type { Contents } from "../version.js";

/**
 * Names a file's content without reading it, and stays the same when the file is moved or linked. The inode of a
 * deleted file is used again at once, so the time of birth is part of it.
 */
export function idOf({ dev, ino, birthtimeMs, size, mtimeMs }: Stats): string {
  return createHash("sha1").update(`${dev} ${ino} ${birthtimeMs} ${size} ${mtimeMs}`).digest("hex");
}

/**
 * Files of granted folders, kept in case they are lost. A hard link takes no time or room, and outlives a deletion or
 * a rename over the file. Only a copy outlives a write into the file, or can be had of one on another disk.
 */
export class Stock {
  readonly #links: string;
  readonly #copies: string;

  constructor(folder: string) {
    [this.#links, this.#copies] = [join(folder, "links"), join(folder, "copies")];
  }

  open(): void {
    for (const folder of [this.#links, this.#copies]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  ids(kind: "links" | "copies"): Set<string> {
    const folder = kind === "links" ? this.#links : this.#copies;
    return new Set(existsSync(folder) ? readdirSync(folder) : []);
  }

  /** These two give whether the file is kept now. */
  link(id: string, path: string): boolean {
    return succeeds(() => linkSync(path, join(this.#links, id))) || this.find(id) !== undefined;
  }

  copy(id: string, path: string): boolean {
    const draft = join(this.#copies, `draft-${process.pid}`);
    const isCopied = succeeds(() => {
      copyFileSync(path, draft, constants.COPYFILE_FICLONE);
      // It may have been written to, or swapped for a link to a secret, since it was seen.
      const stats = statsOf(path);
      if (!stats || idOf(stats) !== id) throw new Error("It has changed.");
      utimesSync(draft, stats.atime, stats.mtimeMs / 1000);
      renameSync(draft, join(this.#copies, id));
    });
    // Some programs, such as gzip, refuse a file that has a second name.
    rmSync(isCopied ? join(this.#links, id) : draft, { force: true });
    return isCopied;
  }

  find(id: string): { path: string; isLink: boolean } | undefined {
    const [link, copy] = [join(this.#links, id), join(this.#copies, id)];
    const stats = statsOf(link);
    if (stats && idOf(stats) === id) return { path: link, isLink: true };
    return existsSync(copy) ? { path: copy, isLink: false } : undefined;
  }

  /** Only of a file that is small enough to show. */
  readonly contentOf: Contents = async (id) => {
    const { path } = this.find(id) ?? {};
    return path && (statsOf(path)?.size ?? Infinity) <= MAX_FILE_BYTES ? readFileSync(path) : undefined;
  };

  retain(links: ReadonlySet<string>, copies: ReadonlySet<string>): void {
    for (const id of this.ids("links")) if (!links.has(id)) rmSync(join(this.#links, id), { force: true });
    for (const id of this.ids("copies")) if (!copies.has(id)) rmSync(join(this.#copies, id), { force: true });
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
