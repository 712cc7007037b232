import { join } from "node:path";
import { isWithin } from "@openclaw/internal/disk";
import type { Change, Contents } from "./version.js";
import { type Disk, View } from "./view.js";

/** A view of the workspace, together with one of each granted folder that comes into use. */
export class Views implements Disk {
  readonly workspace: View;
  readonly #root: string;
  readonly #disk: Disk;
  readonly #excluded: readonly string[];
  readonly #folders = new Map<string, View>();
  readonly #copied = new Set<string>();

  constructor(root: string, disk: Disk, excluded: readonly string[] = [], keptAt?: string) {
    this.workspace = new View(root, disk, excluded, keptAt);
    this.#root = root;
    this.#disk = disk;
    this.#excluded = [root, ...excluded];
  }

  /** The granted folders that it covers. */
  get folders(): string[] {
    return [...this.#folders.keys()];
  }

  cover(folder: string): void {
    if (!this.#folders.has(folder)) this.#folders.set(folder, new View(folder, this.#disk, this.#excluded));
  }

  /** Real folders for a sandbox to show in place of granted ones: of those given, and of all that have been written to. */
  async standIns(wanted: readonly string[]): Promise<Record<string, string>> {
    const standIns: Record<string, string> = {};
    for (const [folder, view] of this.#folders)
      if (wanted.includes(folder) || this.#copied.has(folder)) standIns[folder] = await view.standIn();
    for (const folder of Object.keys(standIns)) this.#copied.add(folder);
    return standIns;
  }

  inspect: Disk["inspect"] = (path) => this.#at(path).inspect(path);
  list: Disk["list"] = (path) => this.#at(path).list(path);
  read: Disk["read"] = (path) => this.#at(path).read(path);
  write: Disk["write"] = (path, content) => this.#at(path, true).write(path, content);
  remove: Disk["remove"] = (path) => this.#at(path, true).remove(path);

  /** As for one view. Paths in granted folders are absolute. */
  async outcome(): Promise<{ changes: Change[]; contentOf: Contents }> {
    let { changes, contentOf } = await this.workspace.outcome();
    for (const [folder, view] of this.#folders) {
      const [earlier, own] = [contentOf, await view.outcome()];
      changes = changes.concat(own.changes.map((change) => ({ ...change, path: join(folder, change.path) })));
      contentOf = async (hash) => (await earlier(hash)) ?? own.contentOf(hash);
    }
    return { changes, contentOf };
  }

  async dispose(): Promise<void> {
    await Promise.all([this.workspace, ...this.#folders.values()].map((view) => view.dispose()));
  }

  #at(path: string, isWrite = false): View {
    const folder = isWithin(this.#root, path) ? undefined : this.folders.find((one) => isWithin(one, path));
    if (folder && isWrite) this.#copied.add(folder);
    return (folder && this.#folders.get(folder)) || this.workspace;
  }
}
