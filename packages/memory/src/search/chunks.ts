import { estimateTokens } from "@openclaw/core";

export interface Line {
  number: number;
  text: string;
}

/** A stretch of a note or session: what is ranked and cited. */
export interface Chunk {
  path: string;
  source: "memory" | "sessions";
  lines: Line[];
}

const CHUNK_TOKENS = 400;
const OVERLAP_TOKENS = 80;
/** A long line is cut at a space where it has one. */
const PIECES = /.{1,600}(?=\s|$)|.{1,600}/gsu;

export const textOfChunk = ({ lines }: Chunk): string => lines.map(({ text }) => text).join("\n");

export function chunksOf(path: string, source: Chunk["source"], lines: Line[]): Chunk[] {
  const chunks: Chunk[] = [];
  let current: Line[] = [];
  let tokens = 0;
  for (const line of lines) {
    for (const text of line.text.trim().match(PIECES) ?? []) {
      if (tokens >= CHUNK_TOKENS) {
        chunks.push({ path, source, lines: current });
        current = current.slice(-1).filter((last) => estimateTokens(last.text) <= OVERLAP_TOKENS);
        tokens = estimateTokens(current[0]?.text ?? "");
      }
      current.push({ number: line.number, text });
      tokens += estimateTokens(text);
    }
  }
  return current.length > 0 ? [...chunks, { path, source, lines: current }] : chunks;
}
