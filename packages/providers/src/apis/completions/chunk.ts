import type { CompletionUsage } from "openai/resources/completions";

// OpenAI's chunk as compatible servers really send it: with their own fields, and with any field missing.

export interface CallDelta {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | object | null };
  extra_content?: unknown;
}

/** OpenRouter's pieces of signed or encrypted reasoning. */
export interface ReasoningDetail {
  type?: string;
  index?: number;
  text?: string;
  summary?: string;
  signature?: string;
}

export interface ChoiceDelta {
  /** Mistral's reasoning models send parts. */
  content?: string | { text?: string; thinking?: { text?: string }[] }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: ReasoningDetail[] | null;
  tool_calls?: CallDelta[] | null;
}

export interface Usage extends Partial<CompletionUsage> {
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number };
}

export interface Chunk {
  choices?:
    | { delta?: ChoiceDelta; message?: ChoiceDelta; finish_reason?: string | null; error?: unknown }[]
    | null;
  usage?: Usage | null;
}
