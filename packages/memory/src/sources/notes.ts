import { type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf, type WorkspaceFiles } from "@openclaw/core";
import { codeOf, pacer } from "@openclaw/internal";
import { isNote } from "../read-note.js";
import { chunksOf } from "../search/chunks.js";
import { KeywordIndex, type NewPart, PART_CHUNKS } from "../store/keyword-index.js";

/** Network file systems send no events, so silence is trusted only this long. */
const TRUST_MS = 10_000;

/** The index of a workspace's notes. Only a note that has changed is read again. */
export class Notes {
  readonly index: KeywordIndex;
  /** How many notes are indexed. */
  files = 0;
  /** Why a path was left out. */
  readonly problems = new Map<string, string>();
  readonly #files: WorkspaceFiles;
  /** Whether a link may be followed can change with the config, so a linked note is read again by each of these. */
  readonly #life = crypto.randomUUID();
  #watchers: FSWatcher[] = [];
  #freshUntil = 0;

  constructor(files: WorkspaceFiles, folder: string | undefined) {
    this.index = new KeywordIndex(folder, "memory");
    this.#files = files;
  }

  async refresh(): Promise<void> {
    // Two turns of the event loop include one whole poll, which delivers the event of any finished write.
    await setImmediate();
    await setImmediate();
    if (performance.now() < this.#freshUntil) return;
    this.close();
    this.problems.clear();
    // Only inotify queues its event before the write returns.
    if (process.platform === "linux") this.#freshUntil = performance.now() + TRUST_MS;
    const versions = new Map<string, string>();
    const pause = pacer();
    for (const _ of this.#scan("", versions)) await pause();
    const stored = await this.index.parts();
    // Each part's version says how many there are, so one that is missing or doubled shows.
    const isCurrent = (path: string): boolean =>
      stored
        .get(path)
        ?.every(
          ({ version, number }, at, all) =>
            number === at && version === `${versions.get(path)} ${all.length}`,
        ) ?? false;
    const stale = [...stored].flatMap(([path, parts]) => (isCurrent(path) ? [] : parts));
    this.files = versions.size;
    await this.index.update(new Set(stale), this.#read([...versions].filter(([path]) => !isCurrent(path))));
  }

  async *#read(notes: readonly [path: string, version: string][]): AsyncGenerator<NewPart> {
    for (const [path, version] of notes) {
      const file = await this.#files.read(path);
      if (!file || "problem" in file) {
        if (file) this.problems.set(path, file.problem);
        this.files--;
        continue;
      }
      const chunks = chunksOf(
        path,
        "memory",
        file.text.split("\n").map((text, at) => ({ number: at + 1, text })),
      );
      const count = Math.max(1, Math.ceil(chunks.length / PART_CHUNKS));
      for (let number = 0; number < count; number++)
        yield {
          path,
          number,
          version: `${version} ${count}`,
          chunks: chunks.slice(number * PART_CHUNKS, (number + 1) * PART_CHUNKS),
        };
    }
  }

  close(): void {
    for (const watcher of this.#watchers.splice(0)) watcher.close();
    this.#freshUntil = 0;
  }

  /** It stops after each note, so that the caller can pause. */
  *#scan(folder: string, versions: Map<string, string>): Generator<void> {
    const { root } = this.#files;
    // Watch first, so that no write falls between the listing and the watch.
    this.#watch(join(root, folder));
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        const path = folder + entry.name;
        if (path === "memory" || (folder && entry.isDirectory())) yield* this.#scan(`${path}/`, versions);
        else if (isNote(path)) {
          // A link's target changes without an event here.
          if (entry.isSymbolicLink()) this.#freshUntil = 0;
          yield void versions.set(
            path,
            versionOf(`${root}/${path}`) + (entry.isSymbolicLink() ? this.#life : ""),
          );
        }
      }
    } catch (error) {
      if (codeOf(error) !== "ENOENT") this.problems.set(folder || root, messageOf(error));
    }
  }

  #watch(folder: string): void {
    if (this.#freshUntil === 0) return;
    const expire = (): void => {
      this.#freshUntil = 0;
    };
    try {
      this.#watchers.push(watch(folder, { persistent: false }, expire).on("error", expire));
    } catch {
      expire();
    }
  }
}

function versionOf(file: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino}:${size}:${ctimeMs}`;
  } catch {
    // Reading it gives the reason.
    return "unreadable";
  }
}
