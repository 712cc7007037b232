import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import type { ModelConfig } from "../catalog/schema.js";

export interface Key {
  value: string;
  /** The setting or variable it came from, for error messages. */
  source: string;
}

const paramsSchema = z.object({
  temperature: z.number().optional(),
  topP: z.number().optional(),
  maxTokens: z.number().int().positive().optional(),
  num_ctx: z.number().int().positive().optional(),
  cacheRetention: z.enum(["none", "short", "long"]).optional(),
  extra_body: z.record(z.string(), z.unknown()).optional(),
});

export type Params = z.infer<typeof paramsSchema>;

/** All that is known about a model behind an HTTP endpoint. */
export interface ModelSpec extends ModelConfig {
  provider: string;
  api: string;
  baseUrl: string;
  key(): Promise<Key | undefined>;
  needsKey?: boolean;
  keyVariable?: string;
  /** Sends the key as a bearer token even where the API has its own header. */
  authHeader?: boolean;
  params?: Params;
  /** What the user calls a setting such as `baseUrl`, for error messages. */
  settingName(name: string): string;
}

export function parseParams(ref: string, params: Record<string, unknown>): Params {
  if (Object.keys(params).length === 0) return {};
  const parsed = paramsSchema.safeParse(params);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new OpenClawError("model_params", `Correct the params of ${ref} (${problems.join("; ")}).`);
}

export function contextWindowOf(spec: Pick<ModelSpec, "api" | "contextWindow" | "params">): number {
  // Ollama allocates memory for the whole window that it is asked for, so the guess is modest.
  if (spec.api === "ollama") return spec.params?.num_ctx ?? spec.contextWindow ?? 32_768;
  return spec.contextWindow ?? 200_000;
}

export function maxTokensOf(spec: ModelSpec): number | undefined {
  return spec.params?.maxTokens ?? spec.maxTokens;
}

/** The name in a `${NAME}` that the config loader left in place because the variable is not set. */
export function unsetVariable(value: string): string | undefined {
  return /\$\{(\w+)\}/.exec(value)?.[1];
}
