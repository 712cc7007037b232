import { join } from "node:path";
import { localDay, messageOf, OpenClawError, type Sessions } from "@openclaw/core";
import { serial } from "@openclaw/internal";
import { DEFAULTS } from "./config.js";
import type { Chunk } from "./search/chunks.js";
import { rank } from "./search/ranking.js";
import { blend, resultsOf } from "./search/results.js";
import { Vectors } from "./search/vectors.js";
import { Notes } from "./sources/notes.js";
import { PastSessions, pathOfSession } from "./sources/past-sessions.js";
import type { IndexOptions, MemoryOptions, MemoryStatus, SearchRequest, SearchResult } from "./types.js";

const MAX_QUERY_CHARS = 2000;
const MAX_RESULTS = 50;
/** A note was written to be found again, so it comes before talk that matches as well. */
const TALK_WEIGHT = 0.7;

/** Everything that one agent can search. */
export class Library {
  readonly #options: MemoryOptions;
  readonly #sessions: () => Sessions | undefined;
  readonly #notes: Notes;
  readonly #past: PastSessions;
  readonly #vectors: Vectors | undefined;
  readonly #inOrder = serial();

  constructor(options: MemoryOptions, sessions: () => Sessions | undefined) {
    const { provider, model = DEFAULTS.model, remote } = options.config ?? {};
    this.#options = options;
    this.#sessions = sessions;
    const { indexDir, timeZone = "local" } = options;
    this.#notes = new Notes(options.files, indexDir && join(indexDir, "notes"));
    this.#past = new PastSessions(indexDir && join(indexDir, "sessions"), timeZone);
    if (remote?.baseUrl && provider !== "none") {
      this.#vectors = new Vectors(
        { baseUrl: remote.baseUrl, apiKey: remote.apiKey, model },
        options.cache,
        options.meter,
      );
    }
  }

  search(request: SearchRequest, signal?: AbortSignal): Promise<SearchResult> {
    return this.#alone(() => this.#search(request, signal));
  }

  index(options: IndexOptions): Promise<MemoryStatus> {
    return this.#alone(() => this.#index(options));
  }

  close(): Promise<void> {
    return this.#inOrder(async () => {
      this.#notes.close();
      for (const { index } of [this.#notes, this.#past]) index.close();
    });
  }

  /** One at a time, so that nothing sees an index half built. One that turns out to be damaged is made again. */
  #alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#inOrder(() =>
      work().catch((error: unknown) => {
        this.#notes.close();
        if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
        for (const { index } of [this.#notes, this.#past]) index.clear();
        return work();
      }),
    );
  }

  async #search(request: SearchRequest, signal?: AbortSignal): Promise<SearchResult> {
    const defaults = this.#options.config?.query;
    const { query, corpus = "memory", maxResults = defaults?.maxResults ?? DEFAULTS.maxResults } = request;
    if (!query.trim() || query.length > MAX_QUERY_CHARS) {
      throw new OpenClawError("invalid_query", `Give a query of 1 to ${MAX_QUERY_CHARS} characters.`);
    }
    const sources = await this.#refresh(corpus);
    const warnings = this.#warnings(sources);
    const own = request.exceptSession && pathOfSession(request.exceptSession);
    const today = localDay(request.now ?? Date.now(), this.#options.timeZone ?? "local");
    const weightOf = ({ path, source }: Chunk): number =>
      path === own ? 0 : source === "sessions" ? TALK_WEIGHT : 1;
    const sets = [
      rank(
        sources.flatMap(({ index }) => index.segments),
        query,
        today,
        weightOf,
      ),
    ];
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

  async #index({ embed, probe }: IndexOptions): Promise<MemoryStatus> {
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
    return { files: this.#notes.files, chunks: chunks.length, provider, warnings };
  }

  async #refresh(corpus: SearchRequest["corpus"]): Promise<(Notes | PastSessions)[]> {
    if (corpus !== "sessions") await this.#notes.refresh();
    const sessions = this.#sessions();
    if (corpus === "memory" || (corpus === "all" && !sessions)) return [this.#notes];
    if (!sessions) throw new OpenClawError("no_runtime", "Sessions can be searched only within a runtime.");
    await this.#past.refresh(sessions, this.#options.agentId);
    return corpus === "all" ? [this.#notes, this.#past] : [this.#past];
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
