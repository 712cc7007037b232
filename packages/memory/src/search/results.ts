import type { SearchResult } from "../types.js";
import { textOfChunk } from "./chunks.js";
import { best, type Scores } from "./ranking.js";

/** Each further chunk of a file counts this much less, so that one long note does not fill the list. */
const REPEAT = 0.6;

/** Adds up sets of scores, each scaled so that its best is 1. */
export function blend(sets: Scores[]): Scores {
  const blended: Scores = new Map();
  for (const scores of sets) {
    const top = [...scores.values()].reduce((a, b) => Math.max(a, b), 0);
    for (const [chunk, score] of scores) {
      if (score > 0) blended.set(chunk, (blended.get(chunk) ?? 0) + score / top);
    }
  }
  return blended;
}

export function resultsOf(scores: Scores, maxResults: number, minScore: number): SearchResult["results"] {
  const ranked = best(scores);
  const top = ranked[0]?.[1] ?? 1;
  const seen = new Map<string, number>();
  const varied: Scores = new Map();
  for (const [chunk, score] of ranked) {
    if (score / top < minScore) break;
    const earlier = seen.get(chunk.path) ?? 0;
    seen.set(chunk.path, earlier + 1);
    varied.set(chunk, score * REPEAT ** earlier);
  }
  return best(varied)
    .slice(0, maxResults)
    .map(([chunk]) => {
      const { path, source, lines } = chunk;
      const startLine = lines[0]?.number ?? 1;
      const endLine = lines.at(-1)?.number ?? startLine;
      const score = Number(((scores.get(chunk) ?? 0) / top).toFixed(3));
      const citation = `${path}#L${startLine}-L${endLine}`;
      return { path, startLine, endLine, score, snippet: textOfChunk(chunk), source, citation };
    })
    .sort((a, b) => b.score - a.score);
}
