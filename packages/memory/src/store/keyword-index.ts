import { pacer } from "@openclaw/internal";
import { type Chunk, textOfChunk } from "../search/chunks.js";
import { dayTerms, noteDates } from "../search/dates.js";
import { termsOf } from "../search/terms.js";
import { encode, type Indexed, type Part, postingsOf, type Segment } from "./segment.js";
import { Shelf } from "./shelf.js";

/** A segment is rewritten whenever a part of it changes, so it stays small enough for that to stall nothing. */
const FULL_CHUNKS = 256;
const FULL_PARTS = 1024;
/** A part has to fit into a segment that is all but full. */
export const PART_CHUNKS = 128;

export type NewPart = Omit<Part, "lengths"> & { chunks: readonly (Chunk & { day?: string })[] };

/** The terms of one source's chunks. It is a cache, and whatever is missing from it is indexed again. */
export class KeywordIndex {
  readonly #shelf: Shelf;

  constructor(folder: string | undefined, source: Chunk["source"]) {
    this.#shelf = new Shelf(folder, source);
  }

  get segments(): Segment[] {
    return this.#shelf.segments;
  }

  chunks(): Chunk[] {
    return this.segments.flatMap((segment) => segment.lengths.map((_, at) => segment.chunk(at)));
  }

  /** By path, the parts that are stored, in order. */
  async parts(): Promise<Map<string, Part[]>> {
    const pause = pacer();
    for (const _ of this.#shelf.sync()) await pause();
    const byPath = new Map<string, Part[]>();
    for (const part of this.segments.flatMap(({ parts }) => parts))
      byPath.set(part.path, [...(byPath.get(part.path) ?? []), part]);
    for (const parts of byPath.values()) parts.sort((a, b) => a.number - b.number);
    return byPath;
  }

  /** What is dropped is gone from the disk too, so a deleted note leaves no text behind. */
  async update(stale: ReadonlySet<Part>, added: AsyncIterable<NewPart>): Promise<void> {
    const pause = pacer();
    const isSmall = ({ lengths, parts }: Segment): boolean =>
      lengths.length < FULL_CHUNKS / 2 && parts.length < FULL_PARTS / 2;
    const replaced = this.segments.filter(({ parts }) => parts.some((part) => stale.has(part)));
    const small = this.segments.filter((segment) => isSmall(segment) && !replaced.includes(segment));
    let [batch, chunks] = [[] as Indexed[], 0];
    const flush = async (): Promise<void> => {
      if (batch.length > 0) await this.#shelf.add(encode(batch));
      [batch, chunks] = [[], 0];
    };
    const put = async (part: Indexed): Promise<void> => {
      batch.push(part);
      chunks += part.lengths.length;
      await (chunks >= FULL_CHUNKS || batch.length >= FULL_PARTS ? flush() : pause());
    };
    const dissolve = async (segment: Segment): Promise<void> => {
      const kept = segment.unpack().filter((_, at) => !stale.has(segment.parts[at] as Part));
      this.#shelf.remove(segment);
      for (const part of kept) await put(part);
    };

    for (const segment of replaced) await dissolve(segment);
    for await (const part of added) await put(await indexed(part, pause));
    for (const segment of batch.length > 0 ? small : []) await dissolve(segment);
    await flush();
  }

  clear(): void {
    for (const segment of this.segments) this.#shelf.remove(segment);
  }

  close(): void {
    this.#shelf.close();
  }
}

async function indexed({ chunks, ...part }: NewPart, pause: ReturnType<typeof pacer>): Promise<Indexed> {
  const [lengths, postings]: [number[], number[]] = [[], []];
  for (const [at, chunk] of chunks.entries()) {
    const name = chunk.source === "memory" ? chunk.path.replace(/^memory\/|\d{4}-\d\d-\d\d|\.md$/gi, "") : "";
    const terms = [
      ...termsOf(`${name}\n${textOfChunk(chunk)}`),
      ...(chunk.day ? dayTerms(chunk.day) : noteDates(chunk.path)),
    ];
    lengths.push(terms.length);
    postings.push(...postingsOf(terms, at));
    await pause();
  }
  return { ...part, lengths, postings, texts: chunks.map(({ lines }) => Buffer.from(JSON.stringify(lines))) };
}
