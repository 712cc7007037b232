import { mkdirSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { OpenClawError, type Records } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import * as z from "zod";
import { type About, type Author, authorSchema, newId } from "./author.js";
import { look, statsOf, within } from "./disk/look.js";
import { Mirror } from "./disk/mirror.js";
import { carryOut, type Plan } from "./disk/write.js";
import { atRisk, type Threat } from "./folders/at-risk.js";
import { Folders } from "./folders/folders.js";
import { contentAt } from "./folders/listing.js";
import type { ChangeSet } from "./journal.js";
import { Journal, type Retention, setSchema } from "./journal.js";
import type { Contents } from "./version.js";
import { type Change, CUT_SHORT, foldersAround, isSame, orderOf, type Version } from "./version.js";

const RETENTION: Retention = { count: 200, days: 30, bytes: 256 * 1024 * 1024 };

export interface RecorderOptions {
  workspace: string;
  /** A collection by its name. They should be outside the workspace. */
  records(name: string): Records;
  /** A folder for a copy of the workspace. It may be deleted whenever no command is running. */
  cacheDir: string;
  /** Real paths that are no part of the workspace, even if they lie in it. */
  excluded?: readonly string[];
  retention?: Partial<Retention>;
}

/** Writes down what changes in one workspace, and who changed it. */
export class Recorder {
  readonly options: RecorderOptions;
  readonly journal: Journal<About>;
  readonly folders: Folders;
  readonly #mirror: Mirror<Author>;
  readonly #inOrder = serial();

  constructor(options: RecorderOptions) {
    const { records, cacheDir, excluded = [], retention } = options;
    this.options = options;
    this.journal = new Journal(records("changes"), records("change-contents"), authorSchema, {
      ...RETENTION,
      ...retention,
    });
    this.#mirror = new Mirror(cacheDir, excluded);
    this.folders = new Folders(join(cacheDir, "granted"), this.journal, () => [this.root, ...excluded]);
  }

  get root(): string {
    return realpathSync.native(this.options.workspace);
  }

  /** Records what `change` does to one real path. The old content is durable before it starts. Gives the changes. */
  around(real: string, { id, ...about }: Author, change: () => Promise<void>): Promise<Change[]> {
    const path = within(this.root, real);
    if (!path) return this.exclusively(() => this.folders.around(real, { id, ...about }, change));
    return this.exclusively(async () => {
      const contents = new Map<string, Uint8Array | undefined>();
      const see = (name: string): Version => {
        const { version, bytes } = look(this.root, name);
        if (version?.kind === "file") contents.set(version.hash, bytes);
        return version;
      };
      const add = (changes: Change[]): Promise<void> =>
        this.journal.add(id, about, changes, async (hash) => contents.get(hash));
      const time = Date.now();
      const before = see(path);
      const missing = foldersAround(path).filter((folder) => !see(folder));
      await add([{ path, before, after: CUT_SHORT, time }]);
      let after = before;
      try {
        await change();
      } finally {
        after = see(path);
        const folders = missing.map((folder) => ({ path: folder, before: null, after: see(folder), time }));
        await add([...folders, { path, before: CUT_SHORT, after, time }]);
      }
      return [{ path, before, after, time }];
    });
  }

  /** Records whatever changes from now until the function that this gives is called, which gives the changes. */
  async watch(author: Author): Promise<() => Promise<Change[]>> {
    await this.recover();
    const end = await this.exclusively(async () =>
      this.#mirror.watch(this.root, author, await this.journal.nextOrder()),
    );
    return () =>
      this.exclusively(async () => {
        let recorded: Change[] = [];
        await end(async (changes, { since }) => {
          recorded = await this.#addUnclaimed(author, changes, since);
        });
        return recorded;
      });
  }

  /** Records what commands did whose process died before it could look. */
  recover(): Promise<void> {
    return this.exclusively(async () => {
      await this.folders.recover();
      await this.#mirror.recover(async (changes, { note, since }) => {
        await this.#addUnclaimed({ ...note, id: newId(), kind: "crash" }, changes, since);
      });
    });
  }

  /** As `watch`, for granted folders. `threat` names the files that are worth a copy however large the folders are. */
  async watchFolders(
    author: Author,
    roots: readonly string[],
    { wantsCopies, ...threat }: Threat & { wantsCopies: boolean },
  ): Promise<() => Promise<Change[]>> {
    await this.recover();
    const end = await this.exclusively(async () => {
      const ending = await this.folders.watch(author, roots, wantsCopies);
      const { stock } = this.folders;
      for (const { id, path } of (await this.atRisk(threat, roots)).toCopy)
        if (stock.find(id)?.isLink !== false) stock.copy(id, path);
      return ending;
    });
    return () => this.exclusively(end);
  }

  atRisk(threat: Threat, roots: readonly string[]): ReturnType<typeof atRisk> {
    mkdirSync(this.options.cacheDir, { recursive: true, mode: 0o700 });
    return atRisk(threat, roots, statsOf(this.options.cacheDir)?.dev);
  }

  /** Records that something changed which cannot be taken back, so that an undo stops at this set and says so. */
  async addUnrecorded({ id, ...about }: Author, paths: readonly string[], reason: string): Promise<Change[]> {
    const side = (stamp: string): Version => ({ kind: "unrecorded", reason, stamp });
    const changes = paths.map((path) => ({
      path,
      before: side("before"),
      after: side("after"),
      time: Date.now(),
    }));
    if (changes.length > 0)
      await this.exclusively(() => this.journal.add(id, about, changes, async () => undefined));
    return changes;
  }

  /** The bytes of the files in a set, as far as they are kept and small enough to show. */
  contentsOf(set: ChangeSet<About>): Contents {
    const packed = this.journal.contentsOf(set);
    return async (hash) => {
      const { path = "" } =
        set.changes.find(
          ({ path, after }) => after?.kind === "file" && after.hash === hash && isAbsolute(path),
        ) ?? {};
      return (await packed(hash)) ?? (await this.folders.stock.contentOf(hash)) ?? contentAt(path, hash);
    };
  }

  /** Makes planned changes. They are recorded first, so even half of them can be taken back. */
  async write(plan: Plan, { id, ...about }: Author): Promise<void> {
    if (plan.changes.length === 0) return;
    await this.journal.add(id, about, plan.changes, async (hash) => plan.contents.get(hash));
    await carryOut(this.root, plan).catch((cause: Error) => {
      const message = `Stopped part of the way: ${cause.message}. \`openclaw undo ${id}\` takes back what was done.`;
      throw new OpenClawError("write_failed", message, { cause });
    });
  }

  /** No two looks at the workspace overlap, so each sees a change either whole or not at all. */
  exclusively<T>(job: () => Promise<T>): Promise<T> {
    return this.#inOrder(job);
  }

  /** A look at the whole workspace also sees what was recorded meanwhile. Only what lies around that is new. */
  async #addUnclaimed({ id, ...about }: Author, changes: Change[], since: number): Promise<Change[]> {
    if (changes.length === 0) return [];
    const recent = (await this.journal.list())
      .flatMap((set) => [...(set.earlier ?? []), ...set.changes])
      .filter((change) => orderOf(change) >= since)
      .sort((a, b) => orderOf(a) - orderOf(b));
    const last = new Map(recent.map((change) => [change.path, change]));
    const first = new Map(recent.toReversed().map((change) => [change.path, change]));
    const isReal = ({ before, after }: Change): boolean => !isSame(before, after);
    const own = changes
      .map((change) => ({ ...change, before: (last.get(change.path) ?? { after: change.before }).after }))
      .filter(isReal);
    const earlier = changes
      .map((change) => ({ ...change, after: (first.get(change.path) ?? change).before, order: since }))
      .filter(isReal);
    if (own.length + earlier.length > 0)
      await this.journal.add(id, about, own, this.#mirror.contentOf, earlier);
    return own;
  }
}

/** What is stored under each name, for checking it. */
export const CHANGE_RECORDS: Record<string, z.ZodType> = {
  changes: setSchema.extend({ about: authorSchema }),
  rehearsals: setSchema,
  "change-contents": z.string(),
};
