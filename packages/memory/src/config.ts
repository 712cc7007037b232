import * as z from "zod";

const text = z.string().optional();

/** `memory.search`, and `memorySearch` under `agents.defaults` or one agent. */
export const memorySearchSchema = z.object({
  enabled: z.boolean().optional(),
  provider: text,
  model: text,
  /** US dollars per million tokens. */
  cost: z.object({ input: z.number().min(0) }).optional(),
  remote: z.object({ baseUrl: text, apiKey: text }).optional(),
  query: z
    .object({ maxResults: z.int().positive().optional(), minScore: z.number().min(0).max(1).optional() })
    .optional(),
});

export type MemorySearchConfig = z.infer<typeof memorySearchSchema>;
