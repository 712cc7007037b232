import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Records } from "@openclaw/core";
import * as z from "zod";
import { type Change, type Contents, changeSchema, isSame, orderOf } from "./version.js";

const PACK_BYTES = 4 * 1024 * 1024;
const DAY_MS = 86_400_000;
/** The newest sets stay whatever their age, since a clock that jumps ahead makes all of them old. */
const AGELESS_SHARE = 0.1;

export interface Retention {
  count: number;
  days: number;
  /** Of stored, compressed content. */
  bytes: number;
}

const packSchema = z.object({
  key: z.string(),
  bytes: z.number(),
  /** The hash and size of each file, in the order that they were joined. */
  files: z.array(z.tuple([z.string(), z.number()])),
});

export const setSchema = z.object({
  id: z.string(),
  time: z.number(),
  order: z.number().optional(),
  changes: z.array(changeSchema),
  /** What the set did before someone else changed the same path. Undo stops short of these; history shows them. */
  earlier: z.array(changeSchema).optional(),
  packs: z.array(packSchema),
});

type Pack = z.infer<typeof packSchema>;

/** Changes that belong together, such as one turn's. */
export type ChangeSet<About> = z.infer<typeof setSchema> & { about: About };

/**
 * Change sets, with the content on both sides of each change. A set owns its content and shares it with no
 * other, so dropping one needs no count of references. Files are packed, since every record costs a flush.
 */
export class Journal<About> {
  readonly #sets: Records;
  readonly #packs: Records;
  readonly #schema: z.ZodType<ChangeSet<About>>;
  readonly #retention: Retention;
  #lastOrder = 0;

  constructor(sets: Records, packs: Records, about: z.ZodType<About>, retention: Retention) {
    this.#sets = sets;
    this.#packs = packs;
    this.#schema = setSchema.extend({ about });
    this.#retention = retention;
  }

  /** Newest first. One that is damaged is left out. */
  async list(): Promise<ChangeSet<About>[]> {
    const sets = (await this.#sets.list())
      .flatMap(({ value }) => this.#schema.safeParse(value).data ?? [])
      .sort((a, b) => orderOf(b) - orderOf(a));
    this.#lastOrder = Math.max(this.#lastOrder, sets[0] ? orderOf(sets[0]) : 0);
    return sets;
  }

  async get(id: string): Promise<ChangeSet<About> | undefined> {
    const value = await this.#sets.get(id);
    return value === undefined ? undefined : this.#schema.parse(value);
  }

  /** A number above the order of everything recorded so far. */
  async nextOrder(): Promise<number> {
    if (this.#lastOrder === 0) await this.list();
    this.#lastOrder = Math.max(Date.now(), this.#lastOrder + 1);
    return this.#lastOrder;
  }

  /** Adds to a set, starting it if need be. Durable once resolved. `earlier` ones go only into the history. */
  async add(
    id: string,
    about: About,
    changes: readonly Change[],
    contentOf: Contents,
    earlier: readonly Change[] = [],
  ): Promise<void> {
    const known = await this.get(id);
    const others = known ? [] : await this.list();
    const order = await this.nextOrder();
    const packs = await this.#pack(id, [...earlier, ...changes], contentOf, known?.packs ?? []);
    await this.#sets.update(id, (value) => {
      const set = value === undefined ? undefined : this.#schema.parse(value);
      const merged = merge(
        set?.changes ?? [],
        changes.map((change) => ({ ...change, order })),
      );
      return {
        id,
        about: set?.about ?? about,
        time: Date.now(),
        order,
        changes: merged.changes,
        earlier: [...(set?.earlier ?? []), ...earlier, ...merged.cutOff],
        packs: [...(set?.packs ?? []), ...packs],
      };
    });
    await this.#prune(others, bytesOf(packs));
  }

  async amend(id: string, about: Partial<About>): Promise<void> {
    await this.#sets.update(id, (value) => {
      const set = value === undefined ? undefined : this.#schema.parse(value);
      return set && { ...set, about: { ...set.about, ...about } };
    });
  }

  async remove({ id, packs }: ChangeSet<About>): Promise<void> {
    for (const { key } of packs) await this.#packs.update(key, () => undefined);
    await this.#sets.update(id, () => undefined);
  }

  /** Each pack is read once, when something in it is first wanted. */
  contentsOf({ packs }: ChangeSet<About>): Contents {
    const homes = new Map(packs.flatMap((pack) => pack.files.map(([hash]) => [hash, pack] as const)));
    const opened = new Map<string, Uint8Array>();
    return async (hash) => {
      const pack = opened.has(hash) ? undefined : homes.get(hash);
      const stored = pack && (await this.#packs.get(pack.key));
      if (pack && typeof stored === "string") {
        let rest: Uint8Array = await promisify(gunzip)(Buffer.from(stored, "base64"));
        for (const [name, size] of pack.files) {
          opened.set(name, rest.subarray(0, size));
          rest = rest.subarray(size);
        }
      }
      return opened.get(hash);
    };
  }

  async #pack(
    id: string,
    changes: readonly Change[],
    contentOf: Contents,
    known: readonly Pack[],
  ): Promise<Pack[]> {
    const versions = changes.flatMap(({ before, after }) => [before, after]);
    const hashes = new Set(versions.flatMap((version) => (version?.kind === "file" ? version.hash : [])));
    for (const [hash] of known.flatMap(({ files }) => files)) hashes.delete(hash);
    const packs: Pack[] = [];
    let batch = new Map<string, Uint8Array>();
    let size = 0;
    const flush = async (): Promise<void> => {
      const text = (await promisify(gzip)(Buffer.concat([...batch.values()]))).toString("base64");
      const key = `${id} ${crypto.randomUUID()}`;
      await this.#packs.update(key, () => text);
      packs.push({ key, bytes: text.length, files: [...batch].map(([hash, bytes]) => [hash, bytes.length]) });
      [batch, size] = [new Map(), 0];
    };
    for (const hash of hashes) {
      const bytes = await contentOf(hash);
      if (bytes) batch.set(hash, bytes);
      size += bytes?.length ?? 0;
      if (size >= PACK_BYTES) await flush();
    }
    if (batch.size > 0) await flush();
    return packs;
  }

  async #prune(sets: readonly ChangeSet<About>[], newBytes: number): Promise<void> {
    const { count, days, bytes } = this.#retention;
    let used = newBytes;
    for (const [index, set] of sets.entries()) {
      used += bytesOf(set.packs);
      const isOver =
        index + 1 >= count ||
        used > bytes ||
        (index >= count * AGELESS_SHARE && set.time < Date.now() - days * DAY_MS);
      if (isOver) await this.remove(set);
    }
  }
}

function bytesOf(packs: readonly Pack[]): number {
  return packs.reduce((sum, pack) => sum + pack.bytes, 0);
}

/** Two changes to a path become one, unless someone else's came between them: undo must then stop at theirs. */
function merge(
  earlier: readonly Change[],
  later: readonly Change[],
): { changes: Change[]; cutOff: Change[] } {
  const byPath = new Map(earlier.map((change) => [change.path, change]));
  const cutOff: Change[] = [];
  for (const change of later) {
    const first = byPath.get(change.path);
    const follows = first && isSame(first.after, change.before);
    if (first && !follows) cutOff.push(first);
    const before = follows ? first.before : change.before;
    if (isSame(before, change.after)) byPath.delete(change.path);
    else byPath.set(change.path, { ...change, before });
  }
  return { changes: [...byPath.values()], cutOff };
}
