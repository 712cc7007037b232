import { setting } from "@openclaw/internal/config";
import * as z from "zod";

const compatSchema = z.object({
  maxTokensField: setting(
    z.string(),
    "`max_tokens` sends the limit on a reply under that name, in place of `max_completion_tokens`.",
  ),
  thinkingFormat: setting(
    z.string(),
    "Which fields carry the thinking level: `openai`, `openrouter`, `zai`, `deepseek`, `qwen` or `qwen-chat-template`.",
  ),
  supportsUsageInStreaming: setting(
    z.boolean(),
    "`false` does not ask the server to report usage in its stream.",
  ),
  supportsReasoningEffort: setting(
    z.boolean(),
    "`false` sends no thinking level, unless `thinkingFormat` is set.",
  ),
  supportsTools: setting(z.boolean(), "`false` sends the model no tools."),
  requiresToolResultName: setting(z.boolean(), "Sends the tool's name with each result."),
  requiresAssistantAfterToolResult: setting(
    z.boolean(),
    "Puts an assistant message between tool results and the next user message.",
  ),
  requiresMistralToolIds: setting(z.boolean(), "Gives tool calls ids of nine characters."),
  requiresReasoningContentOnAssistantMessages: setting(
    z.boolean(),
    "Sends `reasoning_content` on every earlier reply.",
  ),
  supportsStore: setting(
    z.boolean(),
    "Either value is met, because Chat Completions requests never use `store`.",
  ),
  supportsDeveloperRole: setting(
    z.boolean(),
    "Either value is met, because Chat Completions requests never use that role.",
  ),
  supportsStrictMode: setting(
    z.boolean(),
    "Either value is met, because Chat Completions requests never use strict tools.",
  ),
});

const modelSchema = z.object({
  id: z.string().describe("The model's name at the provider."),
  name: setting(z.string(), "A name for people to read."),
  api: setting(z.string(), "The API of this model, in place of the provider's."),
  contextWindow: setting(
    z.number().int().positive(),
    "How many tokens the model can hold. For an unknown model it is 200,000, or 32,768 on the `ollama` API.",
  ),
  maxTokens: setting(z.number().int().positive(), "The most tokens in one reply."),
  reasoning: setting(z.boolean(), "`false` never sends a thinking level."),
  input: setting(
    z.array(z.string()),
    "What the model can read. Without `image`, a note replaces each image.",
  ),
  cost: setting(
    z.object({
      input: setting(z.number().nonnegative(), "The price of input, in US dollars per million tokens."),
      output: setting(z.number().nonnegative(), "The price of output, in US dollars per million tokens."),
      cacheRead: setting(
        z.number().nonnegative(),
        "The price of input that is read from the cache, in US dollars per million tokens.",
      ),
      cacheWrite: setting(
        z.number().nonnegative(),
        "The price of input that is written to the cache, in US dollars per million tokens.",
      ),
    }),
    "The model's prices, in place of the listed ones.",
  ),
  headers: setting(z.record(z.string(), z.string()), "More headers for requests to this model.", {
    secret: true,
  }),
  compat: setting(compatSchema, "How the server departs from the usual API."),
});

const providerSchema = z.object({
  baseUrl: setting(z.string(), "The address of the provider's API."),
  api: setting(
    z.string(),
    "The API that the provider speaks. For a provider that is not built in, it is `openai-completions` unless set.",
  ),
  apiKey: setting(z.string(), "The key for the provider.", { secret: true }),
  authHeader: setting(z.boolean(), "Sends an Anthropic-style key as a bearer token."),
  headers: setting(z.record(z.string(), z.string()), "More headers for each request to the provider.", {
    secret: true,
  }),
  models: setting(z.array(modelSchema), "The provider's models, with what is known about each."),
});

/** The config's `models` section. Addresses, APIs and keys are checked only when a model is used. */
export const modelsSchema = z.object({
  mode: setting(
    z.enum(["merge", "replace"]),
    "`merge` adds these providers to the built-in ones, and `replace` leaves the built-in ones out.",
    { default: "merge" },
  ),
  providers: setting(z.record(z.string(), providerSchema), "The providers of models, by name."),
});

export type ModelsConfig = z.infer<typeof modelsSchema>;
export type ProviderConfig = z.infer<typeof providerSchema>;
export type ModelConfig = z.infer<typeof modelSchema>;
export type Compat = z.infer<typeof compatSchema>;
