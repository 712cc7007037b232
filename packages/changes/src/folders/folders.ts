import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { processOwner } from "@openclaw/internal/disk";
import { type About, type Author, newId } from "../author.js";
import { MAX_FILE_BYTES } from "../disk/look.js";
import type { Journal } from "../journal.js";
import { type Change, CUT_SHORT } from "../version.js";
import { Baseline } from "./baseline.js";
import { versionAt } from "./listing.js";
import { keep, type PutBack, putBack } from "./put-back.js";
import { Stock } from "./stock.js";

/** Of deleted and overwritten files. The latest turn's are kept whatever their size. */
const KEPT_BYTES = 10 * 1024 ** 3;

interface Watcher {
  author: Author;
  roots: readonly string[];
  changes: Change[];
}

/**
 * Records what happens in granted folders, which may be far too large to copy. Their changes have absolute paths.
 * The caller sees to it that no two calls overlap.
 */
export class Folders {
  readonly stock: Stock;
  readonly #home: string;
  readonly #journal: Journal<About>;
  readonly #excluded: () => readonly string[];
  readonly #watchers: Watcher[] = [];

  constructor(folder: string, journal: Journal<About>, excluded: () => readonly string[]) {
    this.stock = new Stock(folder);
    this.#home = join(folder, "folders");
    this.#journal = journal;
    this.#excluded = excluded;
  }

  /** Gives the function that ends the watch. `wantsCopies` is for work that may write into files where they stand. */
  async watch(
    author: Author,
    roots: readonly string[],
    wantsCopies: boolean,
  ): Promise<() => Promise<Change[]>> {
    const watcher: Watcher = { author, roots, changes: [] };
    for (const root of roots) {
      await this.#advance(root, this.#watcherOf(root), wantsCopies);
      this.#baselineOf(root).setNote({ pid: process.pid, author });
    }
    this.#watchers.push(watcher);
    return async () => {
      this.#watchers.splice(this.#watchers.indexOf(watcher), 1);
      for (const root of roots) {
        await this.#advance(root, watcher, wantsCopies);
        if (!this.#watcherOf(root)) this.#baselineOf(root).setNote(undefined);
      }
      if (watcher.changes.length > 0 || roots.some((root) => !this.#baselineOf(root).isSettled))
        await this.tidy();
      return watcher.changes;
    };
  }

  /** Records what `change` does to one path. The old file is in stock, and on record, before it starts. */
  around(path: string, { id, ...about }: Author, change: () => Promise<void>): Promise<Change[]> {
    const add = (changes: Change[]): Promise<void> =>
      this.#journal.add(id, about, changes, async () => undefined);
    return this.apart(async () => {
      const [before, time] = [versionAt(path), Date.now()];
      const missing = missingAround(path);
      if (before?.kind === "file" && !(before.size <= MAX_FILE_BYTES && this.stock.copy(before.hash, path)))
        keep(this.stock, path, before);
      await add([{ path, before, after: CUT_SHORT, time }]);
      try {
        await change();
      } finally {
        const folders = missing.map((folder) => ({
          path: folder,
          before: null,
          after: versionAt(folder),
          time,
        }));
        await add([...folders, { path, before: CUT_SHORT, after: versionAt(path), time }]);
      }
      return [{ path, before, after: versionAt(path), time }];
    });
  }

  /** Makes changes as far as it can, and records what it made. */
  async putBack(wanted: readonly Change[], { id, ...about }: Author, mayRemove: boolean): Promise<PutBack> {
    const done: PutBack = { changes: [], conflicts: [], skipped: [] };
    if (wanted.length === 0) return done;
    try {
      await this.apart(() => putBack(wanted, this.stock, done, mayRemove));
    } finally {
      if (done.changes.length > 0) await this.#journal.add(id, about, done.changes, async () => undefined);
    }
    for (const baseline of this.#baselines()) await this.#advance(baseline.root, undefined, false);
    await this.tidy();
    return done;
  }

  /** Does work that records itself, so that a command which runs meanwhile is not blamed for it. */
  async apart<T>(work: () => Promise<T>): Promise<T> {
    const watched = [...new Set(this.#watchers.flatMap(({ roots }) => roots))];
    for (const root of watched) await this.#advance(root, this.#watcherOf(root), false);
    this.stock.open();
    try {
      return await work();
    } finally {
      for (const root of watched) await this.#advance(root, undefined, false);
    }
  }

  /** Records what commands did whose process died before it could look. */
  async recover(): Promise<void> {
    for (const baseline of this.#baselines()) {
      const note = baseline.note<{ pid: number; author: Author }>();
      if (!note || processOwner(note.pid) === "us") continue;
      const author = { ...note.author, id: newId(), kind: "crash" } as const;
      await this.#advance(baseline.root, { author, roots: [], changes: [] }, false);
      baseline.setNote(undefined);
    }
  }

  /** Lets go of every folder but these, and of each file that neither they nor the journal need. */
  async tidy(roots?: readonly string[]): Promise<void> {
    const [present, linked] = [new Set<string>(), new Set<string>()];
    for (const baseline of this.#baselines()) {
      const isWatched = baseline.note() !== undefined;
      if (roots && !roots.includes(baseline.root) && !isWatched) baseline.remove();
      const keepsLinks = isWatched || baseline.isSettled;
      for (const version of baseline.listing()?.values() ?? []) {
        if (version.kind === "file") present.add(version.hash);
        if (version.kind === "file" && keepsLinks) linked.add(version.hash);
      }
    }
    const lost = new Set<string>();
    let bytes = 0;
    for (const [index, { changes, earlier = [] }] of (await this.#journal.list()).entries()) {
      for (const version of [...changes, ...earlier].flatMap(({ before, after }) => [before, after])) {
        if (version?.kind !== "file" || present.has(version.hash) || lost.has(version.hash)) continue;
        bytes += version.size;
        if (index === 0 || bytes <= KEPT_BYTES) lost.add(version.hash);
      }
    }
    this.stock.retain(new Set([...linked, ...lost]), new Set([...present, ...lost]));
  }

  /** With no watcher, the changes were the owner's own. */
  async #advance(root: string, watcher: Watcher | undefined, wantsCopies: boolean): Promise<void> {
    const changes = await this.#baselineOf(root).advance(this.stock, this.#excluded(), wantsCopies);
    if (!watcher || changes.length === 0) return;
    const { id, ...about } = watcher.author;
    await this.#journal.add(id, about, changes, async () => undefined);
    watcher.changes = watcher.changes.concat(changes);
  }

  #watcherOf(root: string): Watcher | undefined {
    return this.#watchers.find(({ roots }) => roots.includes(root));
  }

  #baselineOf(root: string): Baseline {
    return new Baseline(root, this.#home);
  }

  #baselines(): Baseline[] {
    return (existsSync(this.#home) ? readdirSync(this.#home) : [])
      .map((name) => join(this.#home, name, "root"))
      .filter(existsSync)
      .map((file) => this.#baselineOf(readFileSync(file, "utf8")));
  }
}

function missingAround(path: string): string[] {
  return existsSync(dirname(path)) ? [] : [...missingAround(dirname(path)), dirname(path)];
}
