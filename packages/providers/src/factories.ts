import type { Model, Records } from "@openclaw/core";
import type { ModelConfig } from "./catalog/schema.js";
import { remoteModel } from "./remote/remote-model.js";
import type { Params } from "./remote/spec.js";

export interface ModelOptions extends Omit<ModelConfig, "id" | "name" | "api"> {
  model: string;
  /** The maker's own address by default. */
  baseUrl?: string;
  /** Never read from the environment. */
  apiKey?: string;
  /** The name shown in transcripts and errors. */
  provider?: string;
  params?: Params;
  /** Keeps what the endpoint turns out to demand across restarts. */
  quirks?: Records;
}

/** A model behind any server that speaks OpenAI's Chat Completions. */
export function openaiCompatible(options: ModelOptions): Model {
  return create("openai-completions", "openai", "https://api.openai.com/v1", options);
}

export function openaiResponses(options: ModelOptions): Model {
  return create("openai-responses", "openai", "https://api.openai.com/v1", options);
}

export function anthropic(options: ModelOptions): Model {
  return create("anthropic-messages", "anthropic", "https://api.anthropic.com", options);
}

export function ollama(options: ModelOptions): Model {
  return create("ollama", "ollama", "http://127.0.0.1:11434", options);
}

function create(api: string, maker: string, makerUrl: string, options: ModelOptions): Model {
  const { model: id, provider = maker, baseUrl = makerUrl, apiKey, quirks, ...rest } = options;
  const settingName = (name: string): string => `the ${name} option`;
  const key = apiKey ? { value: apiKey.trim(), source: settingName("apiKey") } : undefined;
  const needsKey = baseUrl === makerUrl && api !== "ollama";
  return remoteModel(
    { ...rest, id, provider, api, baseUrl, needsKey, settingName, key: async () => key },
    quirks,
  );
}
