import type { CacheControlEphemeral } from "@anthropic-ai/sdk/resources/messages";
import type { ImageBlock, ThinkingLevel, Tokens } from "@openclaw/core";
import type { Quirks } from "../remote/quirks.js";
import type { ModelSpec } from "../remote/spec.js";

export function dataUrl(image: ImageBlock): string {
  return `data:${image.mimeType};base64,${image.data}`;
}

/** A thinking level as an effort. Few models know `minimal`, and undefined leaves the model's default. */
export function effortOf(level: ThinkingLevel | undefined): "low" | "medium" | "high" | "xhigh" | undefined {
  if (level === "off") return undefined;
  return level === "minimal" ? "low" : level === "adaptive" ? "medium" : level;
}

export function sampling({ params }: ModelSpec, quirks: Quirks): { temperature?: number; top_p?: number } {
  return quirks.has("no_sampling") ? {} : { temperature: params?.temperature, top_p: params?.topP };
}

/** Usage from an API whose prompt count includes the cached tokens. */
export function splitUsage(prompt: number, output: number, cacheRead = 0, cacheWrite = 0): Tokens {
  return { input: Math.max(0, prompt - cacheRead - cacheWrite), output, cacheRead, cacheWrite };
}

export function cacheControl({ params }: ModelSpec, quirks: Quirks): CacheControlEphemeral | undefined {
  if (params?.cacheRetention === "none" || quirks.has("no_cache_control")) return undefined;
  return params?.cacheRetention === "long" ? { type: "ephemeral", ttl: "1h" } : { type: "ephemeral" };
}
