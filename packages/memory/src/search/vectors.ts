import { createHash } from "node:crypto";
import { estimateTokens, type Records, type Tokens } from "@openclaw/core";
import { outgoingFetch } from "@openclaw/internal/net";
import * as z from "zod";
import type { EmbeddingMeter } from "../types.js";
import { type Chunk, textOfChunk } from "./chunks.js";
import type { Scores } from "./ranking.js";

export interface Endpoint {
  baseUrl: string;
  apiKey?: string;
  model: string;
}

const LARGEST_BATCH = 32;
/** How servers refuse too many texts, or too many tokens, at once. llama.cpp says 500. */
const TOO_MUCH = [400, 413, 422, 500];
const TIMEOUT_MS = 30_000;
const vectorSchema = z.array(z.number()).min(1);
const replySchema = z.object({
  data: z.array(z.object({ index: z.int(), embedding: vectorSchema })),
  usage: z.object({ prompt_tokens: z.number().positive() }).optional().catch(undefined),
});

/** Similarity by an OpenAI-compatible embeddings endpoint. A text is paid for once. */
export class Vectors {
  readonly #known = new WeakMap<Chunk, number[]>();
  readonly #endpoint: Endpoint;
  readonly #cache: Records;
  readonly #meter: EmbeddingMeter;
  #batchSize = LARGEST_BATCH;

  constructor(endpoint: Endpoint, cache: Records, meter: EmbeddingMeter = (_, request) => request()) {
    this.#meter = meter;
    this.#endpoint = endpoint;
    this.#cache = cache;
  }

  async search(query: string, chunks: Chunk[], signal?: AbortSignal): Promise<Scores> {
    const [wanted = []] = await this.#embed([query], signal);
    await this.prepare(chunks, { signal });
    const similarity = (vector: number[] = []): number =>
      vector.reduce((sum, value, at) => sum + value * (wanted[at] ?? 0), 0);
    return new Map(chunks.map((chunk) => [chunk, Math.max(0, similarity(this.#known.get(chunk)))]));
  }

  /** Throws unless the endpoint answers. It costs about one token. */
  async probe(): Promise<void> {
    await this.#embed(["ping"]);
  }

  async prepare(
    chunks: Chunk[],
    { force, signal }: { force?: boolean; signal?: AbortSignal },
  ): Promise<void> {
    const missing: Chunk[] = [];
    for (const chunk of chunks.filter((one) => force || !this.#known.has(one))) {
      const { data } = vectorSchema.safeParse(force ? undefined : await this.#cache.get(this.#keyOf(chunk)));
      if (data) this.#known.set(chunk, data);
      else missing.push(chunk);
    }
    let size = this.#batchSize;
    while (missing.length > 0) {
      const batch = missing.slice(0, size);
      const vectors = await this.#embed(batch.map(textOfChunk), signal).catch((error) => {
        if (batch.length === 1 || !TOO_MUCH.includes(error?.status)) throw error;
      });
      if (!vectors) {
        size = Math.ceil(batch.length / 2);
        continue;
      }
      missing.splice(0, size);
      for (const [at, chunk] of batch.entries()) {
        this.#known.set(chunk, vectors[at] ?? []);
        await this.#cache.update(this.#keyOf(chunk), () => vectors[at]);
      }
    }
    // Kept only when it helped: a server that fails for another reason says nothing about sizes.
    this.#batchSize = size;
  }

  #keyOf(chunk: Chunk): string {
    const { baseUrl, model } = this.#endpoint;
    return createHash("sha256")
      .update([baseUrl, model, textOfChunk(chunk)].join("\0"))
      .digest("hex");
  }

  async #embed(input: string[], signal?: AbortSignal): Promise<number[][]> {
    const { baseUrl, model } = this.#endpoint;
    return (await this.#meter({ baseUrl, model }, () => this.#request(input, signal))).vectors;
  }

  /** Gives vectors of length 1, in the order of the texts. */
  async #request(
    input: string[],
    signal?: AbortSignal,
  ): Promise<{ vectors: number[][]; usage: Tokens; estimated: boolean }> {
    const { baseUrl, apiKey, model } = this.#endpoint;
    const response = await outgoingFetch(`${baseUrl.replace(/\/$/, "")}/embeddings`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ model, input }),
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status });
    const { data, usage } = replySchema.safeParse(await response.json()).data ?? {};
    if (data?.length !== input.length) throw new Error("the reply does not hold one vector for each text");
    const vectors = data
      .sort((a, b) => a.index - b.index)
      .map(({ embedding }) => {
        const length = Math.hypot(...embedding) || 1;
        return embedding.map((value) => value / length);
      });
    const tokens = usage?.prompt_tokens ?? estimateTokens(input.join(" "));
    return { vectors, usage: { input: tokens, output: 0, cacheRead: 0, cacheWrite: 0 }, estimated: !usage };
  }
}
