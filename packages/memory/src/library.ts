import { messageOf, OpenClawError, type Sessions } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import { DEFAULTS } from "./config.js";
import { blend, resultsOf } from "./search/results.js";
import { Vectors } from "./search/vectors.js";
import { Notes } from "./sources/notes.js";
import { PastSessions } from "./sources/past-sessions.js";
import type { IndexOptions, MemoryOptions, MemoryStatus, SearchRequest, SearchResult } from "./types.js";

const MAX_QUERY_CHARS = 2000;
const MAX_RESULTS = 50;

/** Everything that one agent can search. */
export class Library {
  readonly #options: MemoryOptions;
  readonly #sessions: () => Sessions | undefined;
  readonly #notes: Notes;
  readonly #past = new PastSessions();
  readonly #vectors: Vectors | undefined;
  readonly #inOrder = serial();

  constructor(options: MemoryOptions, sessions: () => Sessions | undefined) {
    const { provider, model = DEFAULTS.model, remote } = options.config ?? {};
    this.#options = options;
    this.#sessions = sessions;
    this.#notes = new Notes(options.files);
    if (remote?.baseUrl && provider !== "none") {
      this.#vectors = new Vectors(
        { baseUrl: remote.baseUrl, apiKey: remote.apiKey, model },
        options.cache,
        options.meter,
      );
    }
  }

  async search(request: SearchRequest, signal?: AbortSignal): Promise<SearchResult> {
    const defaults = this.#options.config?.query;
    const { query, corpus = "memory", maxResults = defaults?.maxResults ?? DEFAULTS.maxResults } = request;
    if (!query.trim() || query.length > MAX_QUERY_CHARS) {
      throw new OpenClawError("invalid_query", `Give a query of 1 to ${MAX_QUERY_CHARS} characters.`);
    }
    const sources = await this.#refresh(corpus);
    const warnings = this.#warnings(sources);
    const sets = sources.map(({ index }) => index.search(query));
    // Only notes go to the endpoint, never transcripts.
    const similar =
      corpus === "sessions"
        ? undefined
        : await this.#vectors?.search(query, this.#notes.index.chunks(), signal).catch((error: unknown) => {
            signal?.throwIfAborted();
            warnings.push(`Embeddings failed (${messageOf(error)}), so only keywords were searched.`);
          });
    const minScore = request.minScore ?? defaults?.minScore ?? DEFAULTS.minScore;
    return {
      results: resultsOf(
        blend(similar ? [...sets, similar] : sets),
        Math.min(maxResults, MAX_RESULTS),
        minScore,
      ),
      provider: similar ? "openai" : "none",
      ...(warnings.length > 0 && { warnings }),
    };
  }

  async index({ embed, probe }: IndexOptions): Promise<MemoryStatus> {
    const warnings = this.#warnings(await this.#refresh("memory"));
    const chunks = this.#notes.index.chunks();
    if (embed) {
      await this.#vectors?.prepare(chunks, { force: embed === "all" }).catch((error: unknown) => {
        const advice = "Check memory.search.remote. Keyword search still works.";
        throw new OpenClawError("embeddings_failed", `Embeddings failed (${messageOf(error)}). ${advice}`);
      });
    }
    if (probe) {
      await this.#vectors?.probe().catch((error: unknown) => {
        warnings.push(`Embeddings failed (${messageOf(error)}), so only keywords would be searched.`);
      });
    }
    const provider = this.#vectors ? "openai" : "none";
    return { files: this.#notes.index.files, chunks: chunks.length, provider, warnings };
  }

  close(): void {
    this.#notes.close();
  }

  /** One at a time, so that no search sees an index half built. */
  #refresh(corpus: SearchRequest["corpus"]): Promise<(Notes | PastSessions)[]> {
    const refresh = async (): Promise<(Notes | PastSessions)[]> => {
      if (corpus !== "sessions") await this.#notes.refresh();
      if (corpus === "memory") return [this.#notes];
      const sessions = this.#sessions();
      if (!sessions) throw new OpenClawError("no_runtime", "Sessions can be searched only within a runtime.");
      await this.#past.refresh(sessions, this.#options.agentId);
      return corpus === "all" ? [this.#notes, this.#past] : [this.#past];
    };
    return this.#inOrder(() =>
      refresh().catch((error: unknown) => {
        this.#notes.close();
        throw error;
      }),
    );
  }

  #warnings(sources: (Notes | PastSessions)[]): string[] {
    const { provider = "none" } = this.#options.config ?? {};
    const skipped = sources.flatMap(({ problems }) =>
      [...problems].map(([path, why]) => `Skipped ${path}: ${why}`),
    );
    if (provider === "none" || this.#vectors) return skipped;
    return [
      ...skipped,
      `Only keywords are searched: provider "${provider}" needs memory.search.remote.baseUrl.`,
    ];
  }
}
