import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { digest } from "@openclaw/internal";
import { MAX_FILE_BYTES } from "../disk/look.js";
import type { Change } from "../version.js";
import { changesFrom, hasChanged, type Listing, list } from "./listing.js";
import type { Stock } from "./stock.js";

/** How much of a folder is copied unasked, before a command that might write into any of it. */
const COPIES = { files: 5000, bytes: 256 * 1024 * 1024 };
/** A smaller folder is gone through afresh for each command, so that its files have no second name in between. */
const LARGE = 2000;
/** The coarsest tick of a disk's clock. */
const TICK_MS = 2000;

/** One granted folder as it was last seen. That is on disk, so that it outlives a crash. */
export class Baseline {
  readonly root: string;
  readonly #folder: string;

  constructor(root: string, home: string) {
    this.root = root;
    this.#folder = join(home, digest(root));
  }

  /** Set while every file of a large folder is in stock. Its time is when that was last seen to be so. */
  get isSettled(): boolean {
    return existsSync(this.#path("settled"));
  }

  listing(): Listing | undefined {
    try {
      return new Map(JSON.parse(readFileSync(this.#path("listing"), "utf8")));
    } catch {
      return undefined;
    }
  }

  /** Gives what has changed since the last time, and puts whatever is new in stock. */
  async advance(stock: Stock, excluded: readonly string[], wantsCopies: boolean): Promise<Change[]> {
    const isReady = this.isSettled && (!wantsCopies || existsSync(this.#path("copied")));
    if (isReady && !(await hasChanged(this.root, this.#path("settled")))) return [];
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const startedAt = (Date.now() - TICK_MS) / 1000;
    const [before, now] = [this.listing(), await list(this.root, excluded)];
    await putInStock(now, stock, wantsCopies);
    const changes = before ? changesFrom(before, now) : [];
    this.#write("listing", JSON.stringify([...now]));
    for (const name of ["settled", "copied"]) rmSync(this.#path(name), { force: true });
    if (now.size < LARGE) return changes;
    if (wantsCopies) this.#write("copied", "");
    this.#write("settled", "", startedAt);
    return changes;
  }

  /** Who is to be blamed for changes if this process dies. */
  note<Note>(): Note | undefined {
    return existsSync(this.#path("note")) ? JSON.parse(readFileSync(this.#path("note"), "utf8")) : undefined;
  }

  setNote(note: unknown): void {
    if (note) this.#write("note", JSON.stringify(note));
    else rmSync(this.#path("note"), { force: true });
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #write(name: string, text: string, time?: number): void {
    const draft = this.#path(`draft-${process.pid}`);
    writeFileSync(this.#path("root"), this.root, { mode: 0o600 });
    writeFileSync(draft, text, { mode: 0o600 });
    if (time) utimesSync(draft, time, time);
    renameSync(draft, this.#path(name));
  }

  #path(name: string): string {
    return join(this.#folder, name);
  }
}

async function putInStock(listing: Listing, stock: Stock, wantsCopies: boolean): Promise<void> {
  stock.open();
  const [linked, copied] = [stock.ids("links"), stock.ids("copies")];
  const room = { ...COPIES };
  let done = 0;
  for (const [path, version] of listing) {
    if (version.kind !== "file") continue;
    const { hash: id, size } = version;
    const fits = size <= MAX_FILE_BYTES && room.files > 0 && size <= room.bytes;
    if (fits) Object.assign(room, { files: room.files - 1, bytes: room.bytes - size });
    if (copied.has(id) || (linked.has(id) && !(wantsCopies && fits))) continue;
    if (!(wantsCopies && fits && stock.copy(id, path)) && !stock.link(id, path) && fits) stock.copy(id, path);
    if (++done % 100 === 0) await breathe();
  }
}
