import type { Compat, ModelConfig } from "./schema.js";

/** A provider that works without an entry in the config. */
export interface BuiltInProvider {
  id: string;
  label: string;
  api: string;
  baseUrl: string;
  keyVariable: string;
  /** A variable that replaces `baseUrl`. */
  urlVariable?: string;
  /** Absent for a local server, which runs whatever its owner has loaded. */
  defaultModel?: string;
  /** Runs on the user's machine and needs no key. */
  local?: boolean;
  /** A few to choose from. Any other id that the provider serves works too. */
  models?: readonly ModelConfig[];
  compat?: Compat;
}

/** In the order in which a key in the environment chooses the default model. */
export const BUILT_IN_PROVIDERS: readonly BuiltInProvider[] = [
  {
    id: "anthropic",
    label: "Anthropic",
    api: "anthropic-messages",
    baseUrl: "https://api.anthropic.com",
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultModel: "claude-sonnet-5-5",
    models: [
      { id: "claude-sonnet-5-5", contextWindow: 1_000_000, reasoning: true },
      { id: "claude-opus-5-5", contextWindow: 1_000_000, reasoning: true },
      { id: "claude-haiku-5-5", contextWindow: 1_000_000, reasoning: true },
    ],
  },
  {
    id: "openai",
    label: "OpenAI",
    api: "openai-responses",
    baseUrl: "https://api.openai.com/v1",
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultModel: "gpt-5.5",
    models: [
      { id: "gpt-5.5", contextWindow: 272_000, reasoning: true },
      { id: "gpt-5.4-mini", contextWindow: 272_000, reasoning: true },
      { id: "gpt-4o-mini", contextWindow: 128_000, reasoning: false },
    ],
  },
  {
    id: "google",
    label: "Google Gemini",
    api: "google-generative-ai",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    keyVariable: "GEMINI_API_KEY",
    defaultModel: "gemini-3.5-flash",
    models: [{ id: "gemini-3.5-flash", contextWindow: 1_000_000, reasoning: true }],
  },
  {
    id: "openrouter",
    label: "OpenRouter",
    api: "openai-completions",
    baseUrl: "https://openrouter.ai/api/v1",
    keyVariable: "OPENROUTER_API_KEY",
    compat: { thinkingFormat: "openrouter" },
    defaultModel: "anthropic/claude-sonnet-4.6",
    models: [{ id: "anthropic/claude-sonnet-4.6", contextWindow: 1_000_000, reasoning: true }],
  },
  {
    id: "upstage",
    label: "Upstage",
    api: "openai-completions",
    baseUrl: "https://api.upstage.ai/v1",
    keyVariable: "UPSTAGE_API_KEY",
    defaultModel: "solar-pro2",
    models: [{ id: "solar-pro2", contextWindow: 65_536, reasoning: true }],
  },
  {
    id: "deepseek",
    label: "DeepSeek",
    api: "openai-completions",
    baseUrl: "https://api.deepseek.com",
    keyVariable: "DEEPSEEK_API_KEY",
    compat: {
      thinkingFormat: "deepseek",
      maxTokensField: "max_tokens",
      requiresReasoningContentOnAssistantMessages: true,
    },
    defaultModel: "deepseek-v4-flash",
    models: [
      { id: "deepseek-v4-flash", contextWindow: 1_000_000, reasoning: true },
      { id: "deepseek-v4-pro", contextWindow: 1_000_000, reasoning: true },
    ],
  },
  {
    id: "mistral",
    label: "Mistral",
    api: "openai-completions",
    baseUrl: "https://api.mistral.ai/v1",
    keyVariable: "MISTRAL_API_KEY",
    compat: {
      maxTokensField: "max_tokens",
      requiresMistralToolIds: true,
      requiresAssistantAfterToolResult: true,
    },
    defaultModel: "mistral-large-2512",
    models: [{ id: "mistral-large-2512", contextWindow: 262_144, reasoning: false }],
  },
  {
    id: "groq",
    label: "Groq",
    api: "openai-completions",
    baseUrl: "https://api.groq.com/openai/v1",
    keyVariable: "GROQ_API_KEY",
    defaultModel: "openai/gpt-oss-120b",
    models: [{ id: "openai/gpt-oss-120b", contextWindow: 131_072, reasoning: true }],
  },
  {
    id: "xai",
    label: "xAI",
    api: "openai-completions",
    baseUrl: "https://api.x.ai/v1",
    keyVariable: "XAI_API_KEY",
    defaultModel: "grok-4.3",
    models: [{ id: "grok-4.3", contextWindow: 1_000_000, reasoning: true }],
  },
  {
    id: "zai",
    label: "Z.AI",
    api: "openai-completions",
    baseUrl: "https://api.z.ai/api/paas/v4",
    keyVariable: "ZAI_API_KEY",
    compat: { thinkingFormat: "zai", maxTokensField: "max_tokens" },
    defaultModel: "glm-5.2",
    models: [{ id: "glm-5.2", contextWindow: 1_000_000, reasoning: true }],
  },
  {
    id: "ollama",
    label: "Ollama",
    api: "ollama",
    baseUrl: "http://127.0.0.1:11434",
    keyVariable: "OLLAMA_API_KEY",
    local: true,
  },
  {
    id: "lmstudio",
    label: "LM Studio",
    api: "openai-completions",
    baseUrl: "http://127.0.0.1:1234/v1",
    keyVariable: "LM_API_TOKEN",
    local: true,
  },
  {
    id: "vllm",
    label: "vLLM",
    api: "openai-completions",
    baseUrl: "http://127.0.0.1:8000/v1",
    keyVariable: "VLLM_API_KEY",
    local: true,
  },
  {
    id: "llamacpp",
    label: "llama.cpp",
    api: "openai-completions",
    baseUrl: "http://127.0.0.1:8080/v1",
    keyVariable: "LLAMA_API_KEY",
    local: true,
  },
];
