import { type Chunk, textOfChunk } from "./chunks.js";
import { noteDates, queryDates } from "./dates.js";
import { queryTerms, termsOf } from "./terms.js";

export type Scores = Map<Chunk, number>;

const K1 = 1.2;
const B = 0.75;
/** Once rarer terms have found this many chunks, commoner ones only add to their scores. */
const CANDIDATES = 400;
/** How many of the best chunks are read again, sentence by sentence. */
const REREAD = 30;

export const best = (scores: Scores): [Chunk, number][] =>
  [...scores].sort(([a, x], [b, y]) => y - x || (a.path < b.path ? 1 : a.path > b.path ? -1 : 0));

/** BM25 over chunks, with a bonus for terms that stand close together. */
export class KeywordIndex {
  readonly #files = new Map<string, Chunk[]>();
  readonly #lengths = new Map<Chunk, number>();
  readonly #postings = new Map<string, Map<Chunk, number>>();
  #totalLength = 0;

  get files(): number {
    return this.#files.size;
  }

  chunks(): Chunk[] {
    return [...this.#lengths.keys()];
  }

  put(path: string, chunks: Chunk[]): void {
    this.remove(path);
    this.#files.set(path, chunks);
    for (const chunk of chunks) {
      const terms = indexedTerms(chunk);
      this.#lengths.set(chunk, terms.length);
      this.#totalLength += terms.length;
      for (const term of terms) {
        const counts = this.#postings.get(term) ?? new Map<Chunk, number>();
        this.#postings.set(term, counts.set(chunk, (counts.get(chunk) ?? 0) + 1));
      }
    }
  }

  remove(path: string): void {
    for (const chunk of this.#files.get(path) ?? []) {
      for (const term of indexedTerms(chunk)) {
        const counts = this.#postings.get(term);
        if (counts?.delete(chunk) && counts.size === 0) this.#postings.delete(term);
      }
      this.#totalLength -= this.#lengths.get(chunk) ?? 0;
      this.#lengths.delete(chunk);
    }
    this.#files.delete(path);
  }

  search(query: string): Scores {
    const total = this.#lengths.size;
    const terms = [...queryTerms(query), ...queryDates(query).map((term) => [term, 1] as const)]
      .flatMap(([term, weight]) => {
        const counts = this.#postings.get(term);
        if (!counts) return [];
        return {
          term,
          counts,
          weight: weight * Math.log(1 + (total - counts.size + 0.5) / (counts.size + 0.5)),
        };
      })
      .sort((a, b) => b.weight - a.weight);

    const scores: Scores = new Map();
    for (const { counts, weight } of terms) {
      for (const chunk of (scores.size < CANDIDATES ? counts : scores).keys()) {
        const count = counts.get(chunk);
        if (!count) continue;
        const length = ((this.#lengths.get(chunk) ?? 0) * total) / this.#totalLength;
        const gain = (weight * count * (K1 + 1)) / (count + K1 * (1 - B + B * length));
        scores.set(chunk, (scores.get(chunk) ?? 0) + gain);
      }
    }
    for (const [chunk, score] of best(scores).slice(0, REREAD)) {
      scores.set(chunk, score + closeness(chunk, terms));
    }
    return scores;
  }
}

function indexedTerms(chunk: Chunk): string[] {
  const name = chunk.source === "memory" ? chunk.path.replace(/^memory\/|\d{4}-\d\d-\d\d|\.md$/gi, "") : "";
  return [...termsOf(`${name}\n${textOfChunk(chunk)}`), ...noteDates(chunk.path)];
}

/** How much of the query the best sentence holds. Terms in its neighbours count half. */
function closeness(chunk: Chunk, terms: { term: string; weight: number }[]): number {
  const sentences = textOfChunk(chunk)
    .split(/\n|(?<=[.!?])\s|(?<=[。！？])/)
    .map((sentence) => new Set(termsOf(sentence)));
  const share = (term: string, at: number): number => {
    if (sentences[at]?.has(term)) return 1;
    return sentences[at - 1]?.has(term) || sentences[at + 1]?.has(term) ? 0.5 : 0;
  };
  return Math.max(
    ...sentences.map((_, at) => terms.reduce((sum, { term, weight }) => sum + weight * share(term, at), 0)),
  );
}
