import { join, posix } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { fileOf, look, MAX_FILE_BYTES, type Sight, within } from "./disk/look.js";
import { changesBetween, scan } from "./disk/scan.js";
import { openStandIn, type StandIn } from "./disk/stand-in.js";
import { carryOut, plan } from "./disk/write.js";
import { type Change, type Contents, foldersAround, isSame, type Version } from "./version.js";

/** The disk, by absolute paths, with no link followed. */
export interface Disk {
  inspect(
    path: string,
  ): Promise<
    | { kind: "file"; size: number }
    | { kind: "folder" }
    | { kind: "link"; target: string }
    | { kind: "special" }
    | undefined
  >;
  list(path: string): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
  write(path: string, content: Uint8Array): Promise<void>;
  remove(path: string): Promise<void>;
}

/**
 * A workspace that can be changed without changing it. Writes stay in memory, over the real files, until a
 * program needs a folder to run in. Only then is the workspace copied, and from then on the copy is the view.
 */
export class View implements Disk {
  readonly #root: string;
  readonly #disk: Disk;
  readonly #excluded: readonly string[];
  readonly #changes = new Map<string, Change>();
  readonly #contents = new Map<string, Uint8Array>();
  #copying: Promise<string> | undefined;
  #copy: StandIn | undefined;
  readonly #keptAt: string | undefined;

  /** `root` is a real path. `keptAt` is where a large copy may stay for the next view. It must not be in the view. */
  constructor(root: string, disk: Disk, excluded: readonly string[] = [], keptAt?: string) {
    this.#keptAt = keptAt;
    this.#root = root;
    this.#disk = disk;
    this.#excluded = excluded;
  }

  async inspect(path: string): ReturnType<Disk["inspect"]> {
    const name = this.#copy ? undefined : within(this.#root, path);
    const own = name === undefined ? undefined : this.#changes.get(name)?.after;
    if (own === undefined)
      return name && this.#isCovered(name) ? undefined : this.#disk.inspect(this.#place(path));
    return own?.kind === "file" ? { kind: "file", size: own.size } : own ? { kind: "folder" } : undefined;
  }

  async list(path: string): Promise<string[]> {
    const name = this.#copy ? undefined : within(this.#root, path);
    if (name === undefined) return this.#disk.list(this.#place(path));
    const names = new Set(this.#changes.has(name) ? [] : await this.#disk.list(path));
    for (const { path: changed, after } of this.#changes.values()) {
      if (posix.dirname(changed) === (name || ".")) names[after ? "add" : "delete"](posix.basename(changed));
    }
    return [...names];
  }

  async read(path: string): Promise<Uint8Array> {
    const own = this.#copy ? undefined : this.#changes.get(within(this.#root, path) ?? "")?.after;
    return (own?.kind === "file" && this.#contents.get(own.hash)) || this.#disk.read(this.#place(path));
  }

  async write(path: string, content: Uint8Array): Promise<void> {
    const name = this.#inside(path);
    if (this.#copy) return this.#disk.write(this.#place(path), content);
    const old = this.#versionOf(name);
    if (content.length > MAX_FILE_BYTES || old?.kind === "unrecorded")
      return this.standIn().then(() => this.write(path, content));
    const blocked = foldersAround(name).find(
      (folder) => (this.#versionOf(folder)?.kind ?? "folder") !== "folder",
    );
    if (blocked || old?.kind === "folder")
      throw new OpenClawError("not_a_file", `${blocked ?? name} is in the way of ${name}.`);
    for (const folder of foldersAround(name))
      if (!this.#versionOf(folder)) this.#set(folder, { version: { kind: "folder", mode: 0o700 } });
    this.#set(name, fileOf(content, old?.kind === "file" ? old.mode : 0o600, Date.now()));
  }

  async remove(path: string): Promise<void> {
    const name = this.#inside(path);
    const old = this.#copy ? undefined : this.#versionOf(name);
    if (old?.kind === "file" || old?.kind === "link") return this.#set(name, { version: null });
    await this.standIn();
    await this.#disk.remove(this.#place(path));
  }

  /** A real folder that holds the view, for a sandbox to show in place of the workspace. */
  standIn(): Promise<string> {
    this.#copying ??= this.#makeCopy();
    return this.#copying;
  }

  /** What would have to be done to the workspace to make it like the view. */
  async outcome(): Promise<{ changes: Change[]; contentOf: Contents }> {
    const copy = this.#copy;
    const changes = copy
      ? changesBetween(copy.start, await scan(copy.folder, { previous: copy.start }))
      : [...this.#changes.values()].filter(({ before, after }) => !isSame(before, after));
    const places = new Map<string, Parameters<typeof look>>();
    for (const { path, before, after } of copy ? changes : []) {
      if (before?.kind === "file") places.set(before.hash, [this.#root, path]);
      if (copy && after?.kind === "file") places.set(after.hash, [copy.folder, path]);
    }
    const contentOf: Contents = async (hash) => {
      const place = places.get(hash);
      const { version, bytes } = place ? look(...place) : { version: null, bytes: undefined };
      return version?.kind === "file" && version.hash === hash ? bytes : this.#contents.get(hash);
    };
    return { changes, contentOf };
  }

  async dispose(): Promise<void> {
    await this.#copying?.catch(() => undefined);
    await this.#copy?.release();
  }

  async #makeCopy(): Promise<string> {
    const copy = await openStandIn(this.#root, this.#excluded, this.#keptAt);
    try {
      const soFar = await plan(copy.folder, [...this.#changes.values()], async (hash) =>
        this.#contents.get(hash),
      );
      if (soFar.conflicts.length > 0)
        throw new OpenClawError(
          "workspace_changed",
          `${soFar.conflicts.join(", ")} changed during the rehearsal.`,
        );
      await carryOut(copy.folder, soFar);
      this.#copy = copy;
      return copy.folder;
    } catch (error) {
      await copy.release();
      throw error;
    }
  }

  #place(path: string): string {
    const name = this.#copy && within(this.#root, path);
    return this.#copy && name !== undefined ? join(this.#copy.folder, name) : path;
  }

  #inside(path: string): string {
    const name = within(this.#root, path);
    if (name) return name;
    throw new OpenClawError("outside_view", `${path} is outside the workspace.`);
  }

  /** Whatever really lies under a path that the view has replaced is out of sight. */
  #isCovered(name: string): boolean {
    return foldersAround(name).some((folder) => this.#changes.has(folder));
  }

  #versionOf(name: string): Version {
    const own = this.#changes.get(name);
    return own ? own.after : look(this.#root, name).version;
  }

  #set(path: string, after: Sight): void {
    const known = this.#changes.get(path);
    const before = known ? { version: known.before } : look(this.#root, path);
    for (const { version, bytes } of [before, after])
      if (bytes && version?.kind === "file") this.#contents.set(version.hash, bytes);
    this.#changes.set(path, { path, before: before.version, after: after.version, time: Date.now() });
  }
}
