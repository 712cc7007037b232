import { chunkOf, countOf, firstFrom, hashOf, leastFor, type Segment } from "../store/segment.js";
import { type Chunk, textOfChunk } from "./chunks.js";
import { queryDates } from "./dates.js";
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

/** BM25 over chunks, with a bonus for terms that stand close together. `weightOf` scales a chunk's score. */
export function rank(
  segments: readonly Segment[],
  query: string,
  today: string,
  weightOf: (chunk: Chunk) => number,
): Scores {
  const total = segments.reduce((sum, { lengths }) => sum + lengths.length, 0);
  const usualLength = segments.reduce((sum, { lengths }) => lengths.reduce((a, b) => a + b, sum), 0) / total;
  const terms = [...queryTerms(query), ...queryDates(query, today).map((term) => [term, 1] as const)]
    .flatMap(([term, weight]) => {
      const hash = hashOf(term);
      const postings = segments.map((segment) => segment.postings(hash));
      const found = postings.reduce((sum, { length }) => sum + length, 0);
      return found > 0
        ? { term, hash, postings, weight: weight * Math.log(1 + (total - found + 0.5) / (found + 0.5)) }
        : [];
    })
    .sort((a, b) => b.weight - a.weight);

  /** For each segment, the scores of its chunks by their numbers. */
  const sums = segments.map(() => new Map<number, number>());
  for (const { hash, postings, weight } of terms) {
    const findsMore = sums.reduce((sum, { size }) => sum + size, 0) < CANDIDATES;
    for (const [index, own] of sums.entries()) {
      const all = postings[index] as Float64Array;
      for (const at of findsMore ? Array.from(all, chunkOf) : own.keys()) {
        const posting = all[firstFrom(all, leastFor(hash, at))];
        if (posting === undefined || chunkOf(posting) !== at) continue;
        const [count, length] = [countOf(posting), (segments[index]?.lengths[at] ?? 0) / usualLength];
        own.set(at, (own.get(at) ?? 0) + (weight * count * (K1 + 1)) / (count + K1 * (1 - B + B * length)));
      }
    }
  }
  const scores: Scores = new Map();
  for (const [index, segment] of segments.entries())
    for (const [at, score] of sums[index] ?? [])
      scores.set(segment.chunk(at), score * weightOf(segment.chunk(at)));
  for (const [chunk, score] of best(scores).slice(0, REREAD))
    scores.set(chunk, score + closeness(chunk, terms) * weightOf(chunk));
  return scores;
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
