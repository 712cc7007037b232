import type { Chunk, Line } from "../search/chunks.js";

/** A posting is one number: a term's hash, then a chunk, then how often the term is in it. So sorting groups them by term. */
const COUNTS = 2 ** 8;
const CHUNKS = 2 ** 12;
const TERM = CHUNKS * COUNTS;
/** Postings are found through this many equal ranges of hashes. */
const RANGES = 2 ** 10;
const RANGE = (2 ** 32 / RANGES) * TERM;

/** A note or a stretch of a session, or a part of a long one. It is indexed and dropped as a whole. */
export interface Part {
  path: string;
  number: number;
  version: string;
  /** The number of terms in each of its chunks. */
  lengths: number[];
}

/** A part with all that is stored of it. */
export interface Indexed extends Part {
  texts: Buffer[];
  /** Its chunks are counted from 0 here. */
  postings: ArrayLike<number> & Iterable<number>;
}

export type ReadBytes = (start: number, length: number) => Buffer;

interface Header {
  parts: Part[];
  /** Where each range of postings starts, and each chunk's text. Both end with the total. */
  ranges: number[];
  texts: number[];
}

export const chunkOf = (posting: number): number => Math.floor((posting % TERM) / COUNTS);
export const leastFor = (hash: number, chunk: number): number => hash * TERM + chunk * COUNTS;
export const countOf = (posting: number): number => posting % COUNTS;

/** FNV-1a. Two terms that share a hash count as one, which is too rare to change a ranking. */
export function hashOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) {
    const unit = term.charCodeAt(at);
    hash = Math.imul(Math.imul(hash ^ (unit & 255), 0x01000193) ^ (unit >> 8), 0x01000193);
  }
  return hash >>> 0;
}

export function postingsOf(terms: readonly string[], chunk: number): number[] {
  const counts = new Map<number, number>();
  for (const hash of terms.map(hashOf)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return [...counts].map(([hash, count]) => leastFor(hash, chunk) + Math.min(count, COUNTS - 1));
}

export function encode(indexed: readonly Indexed[]): Buffer {
  const postings = new Float64Array(indexed.reduce((sum, part) => sum + part.postings.length, 0));
  let [at, firstChunk] = [0, 0];
  for (const part of indexed) {
    for (const posting of part.postings) postings[at++] = posting + firstChunk * COUNTS;
    firstChunk += part.lengths.length;
  }
  postings.sort();
  const texts = indexed.flatMap((part) => part.texts);
  const header: Header = {
    parts: indexed.map(({ path, number, version, lengths }) => ({ path, number, version, lengths })),
    ranges: Array.from({ length: RANGES + 1 }, (_, range) => firstFrom(postings, range * RANGE)),
    texts: [0],
  };
  for (const { length } of texts) header.texts.push((header.texts.at(-1) ?? 0) + length);
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([
    Buffer.from(Uint32Array.of(json.length).buffer),
    json,
    Buffer.from(postings.buffer),
    ...texts,
  ]);
}

/** The index of the first number that is not smaller than `least`. */
export function firstFrom(sorted: Float64Array, least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Some hundred chunks with their postings, written once. Only its header is held in memory. */
export class Segment {
  readonly parts: Part[];
  readonly lengths: number[];
  readonly #header: Header;
  readonly #read: ReadBytes;
  readonly #source: Chunk["source"];
  readonly #start: number;
  readonly #paths: string[];
  readonly #chunks: Chunk[] = [];

  /** Throws unless the bytes are a whole segment. */
  constructor(read: ReadBytes, size: number, source: Chunk["source"]) {
    this.#start = 4 + Math.min(size, read(0, 4).readUInt32LE());
    this.#header = JSON.parse(read(4, this.#start - 4).toString());
    this.#read = read;
    this.#source = source;
    this.parts = this.#header.parts;
    this.lengths = this.parts.flatMap(({ lengths }) => lengths);
    this.#paths = this.parts.flatMap(({ path, lengths }) => lengths.map(() => path));
    if (this.#textStart(this.lengths.length) !== size) throw new RangeError("The segment is cut short.");
  }

  /** Sorted by chunk. */
  postings(hash: number): Float64Array {
    const range = Math.floor((hash * TERM) / RANGE);
    const all = this.#postings(range, range + 1);
    return all.subarray(firstFrom(all, hash * TERM), firstFrom(all, (hash + 1) * TERM));
  }

  /** The same object each time. Its text is read when it is wanted. */
  chunk(at: number): Chunk {
    const text = (): Buffer => this.#text(at);
    this.#chunks[at] ??= {
      path: this.#paths[at] ?? "",
      source: this.#source,
      get lines(): Line[] {
        return JSON.parse(text().toString());
      },
    };
    return this.#chunks[at];
  }

  /** Gives its parts back, for writing them into another segment. */
  unpack(): Indexed[] {
    const owners: [postings: number[], firstChunk: number][] = [];
    const indexed = this.parts.map((part) => {
      const [postings, first] = [[] as number[], owners.length];
      owners.push(...part.lengths.map((): (typeof owners)[number] => [postings, first]));
      return { ...part, postings, texts: part.lengths.map((_, at) => this.#text(first + at)) };
    });
    for (const posting of this.#postings(0, RANGES)) {
      const owner = owners[chunkOf(posting)];
      owner?.[0].push(posting - owner[1] * COUNTS);
    }
    return indexed;
  }

  #postings(fromRange: number, toRange: number): Float64Array {
    const [from = 0, to = 0] = [this.#header.ranges[fromRange], this.#header.ranges[toRange]];
    const bytes = this.#read(this.#start + from * 8, (to - from) * 8);
    return new Float64Array(bytes.buffer, bytes.byteOffset, to - from);
  }

  #text(at: number): Buffer {
    return this.#read(this.#textStart(at), this.#textStart(at + 1) - this.#textStart(at));
  }

  #textStart(at: number): number {
    return this.#start + (this.#header.ranges[RANGES] ?? 0) * 8 + (this.#header.texts[at] ?? Number.NaN);
  }
}
