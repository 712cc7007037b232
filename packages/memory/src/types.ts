import type { MediaReader, Records, Tokens, WorkspaceFiles } from "@openclaw/core";
import type { MemorySearchConfig } from "./config.js";

export interface MemoryOptions {
  agentId: string;
  /** A workspace on disk. Its `read` decides which links may be followed. */
  files: WorkspaceFiles;
  /** Keeps embeddings, which cost money to make again. */
  cache: Records;
  /** A folder for the keyword index, which may be deleted at any time. Without it, the index is kept in memory. */
  indexDir?: string | undefined;
  /** The user's, for words such as "yesterday". */
  timeZone?: string | undefined;
  config?: MemorySearchConfig;
  meter?: EmbeddingMeter;
  /** With this, documents under `memory/` are searched too. */
  documents?: DocumentOptions | undefined;
}

export interface DocumentOptions {
  read: MediaReader;
  /** The real path of a name in the workspace. Throws for a link that may not be followed. */
  pathOf(name: string): string;
}

/** Goes around each request for embeddings, to count it or to refuse it. */
export type EmbeddingMeter = <Reply extends { usage: Tokens; estimated: boolean }>(
  endpoint: { baseUrl: string; model: string },
  request: () => Promise<Reply>,
) => Promise<Reply>;

export const CORPORA = ["memory", "sessions", "all"] as const;

export interface SearchRequest {
  query: string;
  maxResults?: number;
  minScore?: number;
  corpus?: (typeof CORPORA)[number];
  /** The id of a session to leave out. */
  exceptSession?: string | undefined;
  now?: number | undefined;
}

export interface SearchResult {
  results: {
    path: string;
    startLine: number;
    endLine: number;
    /** Relative to the best result, which has 1. */
    score: number;
    snippet: string;
    source: "memory" | "sessions";
    citation: string;
  }[];
  provider: string;
  warnings?: string[];
}

export interface IndexOptions {
  /** Makes the vectors that are missing, or all of them. */
  embed?: "missing" | "all";
  /** Tries the embeddings endpoint with one word, and warns if it fails. */
  probe?: boolean;
}

export interface MemoryStatus {
  files: number;
  chunks: number;
  provider: string;
  warnings: string[];
}
