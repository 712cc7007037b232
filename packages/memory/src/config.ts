import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const DEFAULTS = {
  model: "text-embedding-3-small",
  maxResults: 6,
  minScore: 0.35,
} as const;

/** `memory.search`, and `memorySearch` under `agents.defaults` or one agent. */
export const memorySearchSchema = z.object({
  enabled: setting(z.boolean(), "`false` removes the three memory tools.", { default: true }),
  provider: setting(
    z.string(),
    "`none` means that search uses keywords only. No provider is used without `remote.baseUrl`.",
  ),
  model: setting(z.string(), "The model that makes embeddings.", { default: DEFAULTS.model }),
  cost: setting(
    z.object({ input: z.number().min(0).describe("The price in US dollars per million tokens.") }),
    "What embeddings cost, in place of the listed price.",
  ),
  remote: setting(
    z.object({
      baseUrl: setting(z.string(), "The address of that endpoint."),
      apiKey: setting(z.string(), "The key for that endpoint.", { secret: true }),
    }),
    "An OpenAI-compatible embeddings endpoint. Notes and queries go to it, and transcripts do not.",
  ),
  query: setting(
    z.object({
      maxResults: setting(z.int().positive(), "How many passages a search returns.", {
        default: DEFAULTS.maxResults,
      }),
      minScore: setting(
        z.number().min(0).max(1),
        "Passages that score less are left out. The best result scores 1.",
        { default: DEFAULTS.minScore },
      ),
    }),
    "What a search returns, unless the call says otherwise.",
  ),
});

export type MemorySearchConfig = z.infer<typeof memorySearchSchema>;
