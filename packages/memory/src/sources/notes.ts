import { type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf, type WorkspaceFiles } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import { isNote } from "../read-note.js";
import { chunksOf } from "../search/chunks.js";
import { KeywordIndex } from "../search/keyword-index.js";

/** Network file systems send no events, so silence is trusted only this long. */
const TRUST_MS = 10_000;

/** The index of a workspace's notes. Only a note that has changed is read again. */
export class Notes {
  readonly index = new KeywordIndex();
  /** Why a path was left out. */
  readonly problems = new Map<string, string>();
  readonly #files: WorkspaceFiles;
  #versions = new Map<string, string>();
  #watchers: FSWatcher[] = [];
  #freshUntil = 0;

  constructor(files: WorkspaceFiles) {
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
    this.#scan("", versions);
    for (const [path, version] of versions) {
      if (this.#versions.get(path) === version) continue;
      const file = await this.#files.read(path);
      if (file && "text" in file) {
        const lines = file.text.split("\n").map((text, at) => ({ number: at + 1, text }));
        this.index.put(path, chunksOf(path, "memory", lines));
      } else {
        versions.delete(path);
        if (file) this.problems.set(path, file.problem);
      }
    }
    for (const path of this.#versions.keys()) if (!versions.has(path)) this.index.remove(path);
    this.#versions = versions;
  }

  close(): void {
    for (const watcher of this.#watchers.splice(0)) watcher.close();
    this.#freshUntil = 0;
  }

  #scan(folder: string, versions: Map<string, string>): void {
    const { root } = this.#files;
    // Watch first, so that no write falls between the listing and the watch.
    this.#watch(join(root, folder));
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        const path = folder + entry.name;
        if (path === "memory" || (folder && entry.isDirectory())) this.#scan(`${path}/`, versions);
        else if (isNote(path)) {
          // A link's target changes without an event here.
          if (entry.isSymbolicLink()) this.#freshUntil = 0;
          versions.set(path, versionOf(join(root, path)));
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
