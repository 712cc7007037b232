import type { Price } from "@openclaw/core";
import type { ModelSpec } from "./spec.js";

/** The table takes a while to load, so it is opened only for hosts that it covers. */
const LISTED_HOSTS =
  /^https:\/\/(api\.(anthropic\.com|openai\.com|deepseek\.com|mistral\.ai|groq\.com|x\.ai|z\.ai|moonshot\.(ai|cn)|together\.xyz|cerebras\.ai|fireworks\.ai)|openrouter\.ai|generativelanguage\.googleapis\.com)(\/|$)/;

/** The config's `cost`, completed from the public table. Cached tokens without a rate cost as much as input. */
export async function priceOf(spec: ModelSpec, promptTokens = 0): Promise<Price | undefined> {
  const own = spec.cost ?? {};
  const listed =
    own.input === undefined || own.output === undefined ? await listedPrice(spec, promptTokens) : {};
  const input = own.input ?? listed.input;
  const output = own.output ?? listed.output;
  if (input === undefined || output === undefined) return undefined;
  const cacheRead = own.cacheRead ?? listed.cacheRead ?? input;
  return { input, output, cacheRead, cacheWrite: own.cacheWrite ?? listed.cacheWrite ?? input };
}

async function listedPrice(
  { baseUrl, id, params }: ModelSpec,
  promptTokens: number,
): Promise<Partial<Price>> {
  if (!LISTED_HOSTS.test(baseUrl)) return {};
  const { calcPrice } = await import("@pydantic/genai-prices");
  const rates = calcPrice({}, id, { providerApiUrl: baseUrl })?.model_price ?? {};
  const rate = (name: string): number | undefined => {
    const value = rates[name];
    if (typeof value !== "object") return value;
    // A prompt past a tier's start puts the whole request at that tier's rate.
    return value.tiers.findLast(({ start }) => promptTokens > start)?.price ?? value.base;
  };
  const longWrite = params?.cacheRetention === "long" ? rate("cache_write_1h_mtok") : undefined;
  return {
    input: rate("input_mtok"),
    output: rate("output_mtok"),
    cacheRead: rate("cache_read_mtok"),
    cacheWrite: longWrite ?? rate("cache_write_mtok"),
  };
}
