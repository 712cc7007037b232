import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { processOwner } from "@openclaw/internal/disk";
import type { Change, Contents } from "../version.js";
import { fileOf } from "./look.js";
import { changesBetween, type Entry, type Snapshot, scan } from "./scan.js";

/** A stretch of time in which a program may change anything. It is on disk, so that it outlives a crash. */
interface Watch<Note> {
  pid: number;
  root: string;
  /** In the order of the journal. */
  since: number;
  note: Note;
  snapshot: [path: string, entry: Entry][];
}

type Settle<Note> = (changes: Change[], watch: Pick<Watch<Note>, "note" | "since">) => Promise<void>;

/**
 * A copy of the workspace by content. A command gives no warning of what it will overwrite, so the old bytes
 * have to be somewhere before it starts. This is a cache: what did change goes into the journal.
 */
export class Mirror<Note> {
  readonly #folder: string;
  readonly #excluded: readonly string[];

  constructor(folder: string, excluded: readonly string[]) {
    this.#folder = folder;
    this.#excluded = excluded;
  }

  /** A power cut may leave a copy short, so each is checked against its name. */
  readonly contentOf: Contents = async (hash) => {
    const bytes = await readFile(join(this.#folder, "objects", hash)).catch(() => undefined);
    const version = bytes && fileOf(bytes, 0, 0).version;
    return version?.kind === "file" && version.hash === hash ? bytes : undefined;
  };

  /** Gives the function that ends the watch. */
  async watch(root: string, note: Note, since: number): Promise<(settle: Settle<Note>) => Promise<void>> {
    for (const name of ["objects", "watches"])
      mkdirSync(join(this.#folder, name), { recursive: true, mode: 0o700 });
    const name = join("watches", crypto.randomUUID());
    const watch: Watch<Note> = { pid: process.pid, root, since, note, snapshot: [] };
    // While any watch is on disk, no copy is thrown away.
    this.#save(name, { pid: process.pid });
    try {
      watch.snapshot = [...(await this.#scan(root, this.#load<Watch<Note>["snapshot"]>("latest")))];
    } catch (error) {
      rmSync(join(this.#folder, name));
      throw error;
    }
    this.#save(name, watch);
    return (settle) => this.#end(name, watch, settle);
  }

  /** Ends the watches of processes that died. */
  async recover(settle: Settle<Note>): Promise<void> {
    for (const name of this.#watches()) {
      const watch = this.#load<Watch<Note>>(name);
      if (watch && processOwner(watch.pid) === "us") continue;
      if (watch?.snapshot) await this.#end(name, watch, settle);
      else rmSync(join(this.#folder, name), { force: true });
    }
  }

  async #end(name: string, watch: Watch<Note>, settle: Settle<Note>): Promise<void> {
    let latest: Snapshot;
    try {
      latest = await this.#scan(watch.root, watch.snapshot);
      await settle(changesBetween(new Map(watch.snapshot), latest), watch);
    } finally {
      rmSync(join(this.#folder, name), { force: true });
    }
    if (this.#watches().length > 0) return;
    this.#save("latest", [...latest]);
    const used = new Set([...latest.values()].map(({ version }) => version?.kind === "file" && version.hash));
    for (const hash of this.#hashes())
      if (!used.has(hash)) rmSync(join(this.#folder, "objects", hash), { force: true });
  }

  #scan(root: string, known: Watch<Note>["snapshot"] = []): Promise<Snapshot> {
    const kept = new Set(this.#hashes());
    return scan(root, {
      excluded: this.#excluded,
      previous: new Map(
        known.filter(([, { version }]) => version?.kind !== "file" || kept.has(version.hash)),
      ),
      keep: (hash, bytes) => {
        if (!kept.has(hash)) this.#write(join("objects", hash), bytes);
        kept.add(hash);
      },
    });
  }

  #hashes(): string[] {
    return this.#namesIn("objects");
  }

  #watches(): string[] {
    return this.#namesIn("watches").map((name) => join("watches", name));
  }

  #namesIn(name: string): string[] {
    return existsSync(join(this.#folder, name)) ? readdirSync(join(this.#folder, name)) : [];
  }

  #load<Value>(name: string): Value | undefined {
    try {
      return JSON.parse(readFileSync(join(this.#folder, name), "utf8"));
    } catch {
      return undefined;
    }
  }

  #save(name: string, value: unknown): void {
    this.#write(name, JSON.stringify(value));
  }

  #write(name: string, data: string | Uint8Array): void {
    const draft = join(this.#folder, `draft-${process.pid}`);
    writeFileSync(draft, data, { mode: 0o600 });
    renameSync(draft, join(this.#folder, name));
  }
}
