import * as z from "zod";

const headers = z.record(z.string(), z.string()).optional();
const tokenCount = z.number().int().positive().optional();
const rate = z.number().nonnegative().optional();

const compatSchema = z.object({
  maxTokensField: z.string().optional(),
  thinkingFormat: z.string().optional(),
  supportsUsageInStreaming: z.boolean().optional(),
  supportsReasoningEffort: z.boolean().optional(),
  supportsTools: z.boolean().optional(),
  requiresToolResultName: z.boolean().optional(),
  requiresAssistantAfterToolResult: z.boolean().optional(),
  requiresMistralToolIds: z.boolean().optional(),
  requiresReasoningContentOnAssistantMessages: z.boolean().optional(),
  // Chat Completions requests never use these three features, so either value is met.
  supportsStore: z.boolean().optional(),
  supportsDeveloperRole: z.boolean().optional(),
  supportsStrictMode: z.boolean().optional(),
});

const modelSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  api: z.string().optional(),
  contextWindow: tokenCount,
  maxTokens: tokenCount,
  reasoning: z.boolean().optional(),
  input: z.array(z.string()).optional(),
  cost: z.object({ input: rate, output: rate, cacheRead: rate, cacheWrite: rate }).optional(),
  headers,
  compat: compatSchema.optional(),
});

const providerSchema = z.object({
  baseUrl: z.string().optional(),
  api: z.string().optional(),
  apiKey: z.string().optional(),
  authHeader: z.boolean().optional(),
  headers,
  models: z.array(modelSchema).optional(),
});

/** The config's `models` section. Addresses, APIs and keys are checked only when a model is used. */
export const modelsSchema = z.object({
  mode: z.enum(["merge", "replace"]).optional(),
  providers: z.record(z.string(), providerSchema).optional(),
});

export type ModelsConfig = z.infer<typeof modelsSchema>;
export type ProviderConfig = z.infer<typeof providerSchema>;
export type ModelConfig = z.infer<typeof modelSchema>;
export type Compat = z.infer<typeof compatSchema>;
