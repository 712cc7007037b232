import type { Wire } from "../remote/wire.js";

const completions = async (): Promise<Wire> => (await import("./completions/wire.js")).completions;

/** By the config's `api`. A turn loads only the format that it speaks. */
export const WIRES: ReadonlyMap<string, () => Promise<Wire>> = new Map([
  ["openai-completions", completions],
  ["openai-responses", async () => (await import("./responses/wire.js")).responses],
  ["anthropic-messages", async () => (await import("./anthropic/wire.js")).anthropicMessages],
  ["ollama", async () => (await import("./ollama/wire.js")).ollamaChat],
  ["google-generative-ai", async () => ({ ...(await completions()), path: geminiPath })],
]);

function geminiPath(base: string): string {
  return `${base.replace(/\/openai$/, "") || "/v1beta"}/openai/chat/completions`;
}
