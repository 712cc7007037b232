import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync, rmSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Chunk } from "../search/chunks.js";
import { Segment } from "./segment.js";

/** Raise it when terms or the layout change. Files of another version are removed. */
const ENDING = ".segment1";

/**
 * Where segments are kept: in a folder, or else in memory. The folder's listing is all the manifest there is, so
 * several processes can share it and any file in it can be deleted.
 */
export class Shelf {
  readonly #folder: string | undefined;
  readonly #source: Chunk["source"];
  readonly #open = new Map<Segment, { name: string; file: number } | undefined>();

  constructor(folder: string | undefined, source: Chunk["source"]) {
    this.#folder = folder;
    this.#source = source;
  }

  get segments(): Segment[] {
    return [...this.#open.keys()];
  }

  /** Takes in what other processes have added and removed. It stops after each file, so that the caller can pause. */
  *sync(): Generator<void> {
    const names = new Set(this.#folder && existsSync(this.#folder) ? readdirSync(this.#folder) : []);
    for (const [segment, stored] of this.#open)
      if (stored && !names.delete(stored.name)) this.#forget(segment);
    for (const name of names) yield void this.#take(name);
  }

  /** A folder that cannot be written to only costs time, since the segment is then kept in memory. */
  async add(bytes: Buffer): Promise<void> {
    const name = crypto.randomUUID() + ENDING;
    if (this.#folder && (await this.#write(this.#folder, name, bytes)) && this.#take(name)) return;
    const read = (start: number, length: number): Buffer =>
      Buffer.from(Uint8Array.prototype.slice.call(bytes, start, start + length).buffer);
    this.#open.set(new Segment(read, bytes.length, this.#source), undefined);
  }

  remove(segment: Segment): void {
    const name = this.#open.get(segment)?.name;
    this.#forget(segment);
    if (name) this.#delete(name);
  }

  close(): void {
    for (const segment of this.segments) this.#forget(segment);
  }

  async #write(folder: string, name: string, bytes: Buffer): Promise<boolean> {
    const draft = join(folder, `${name}.draft`);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, join(folder, name));
      return true;
    } catch {
      return false;
    }
  }

  /** What is no whole segment is removed. If that is another process's draft, it keeps its copy in memory. */
  #take(name: string): boolean {
    let file: number | undefined;
    try {
      if (!name.endsWith(ENDING)) throw new RangeError("It is not of this version.");
      const opened = openSync(join(this.#folder ?? "", name), "r");
      file = opened;
      const read = (start: number, length: number): Buffer => {
        const bytes = Buffer.allocUnsafeSlow(length);
        if (readSync(opened, bytes, 0, length, start) < length)
          throw new RangeError("The segment is cut short.");
        return bytes;
      };
      this.#open.set(new Segment(read, fstatSync(file).size, this.#source), { name, file });
      return true;
    } catch {
      if (file !== undefined) closeSync(file);
      this.#delete(name);
      return false;
    }
  }

  #forget(segment: Segment): void {
    const file = this.#open.get(segment)?.file;
    if (file !== undefined) closeSync(file);
    this.#open.delete(segment);
  }

  #delete(name: string): void {
    try {
      rmSync(join(this.#folder ?? "", name), { force: true, recursive: true });
    } catch {
      // It is found to be stale again the next time.
    }
  }
}
