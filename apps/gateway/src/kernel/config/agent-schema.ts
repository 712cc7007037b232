import { THINKING_LEVELS } from "@openclaw/core";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";

const text = z.string().optional();
const count = z.int().positive().optional();
const cap = z.number().nonnegative().optional();
const params = z.record(z.string(), z.unknown()).optional();

const timeZone = z.string().refine((zone) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: zone }));
  } catch {
    return false;
  }
}, 'Not a time zone. Use an IANA name such as "Asia/Seoul"');

/** What `agents.defaults` sets for all agents, and one agent may set for itself. */
export const settingsSchema = z.object({
  workspace: text,
  model: z
    .union([z.string(), z.object({ primary: text, fallbacks: z.array(z.string()).optional() })])
    .optional(),
  params,
  thinkingDefault: z.enum(THINKING_LEVELS).optional(),
  userTimezone: timeZone.optional(),
  timeoutSeconds: cap,
  stallSeconds: z.number().positive().max(86_400).optional(),
  maxSteps: count,
  // Strict, because a misspelt cap that only drew a warning would be no cap at all.
  budget: setting(
    z.strictObject({ dailyUsd: cap, monthlyUsd: cap, dailyTokens: cap }),
    "Caps on what the agent may spend.",
    { inherit: "merge" },
  ),
  compaction: setting(
    z.object({
      keepRecentTokens: cap,
      model: text,
      memoryFlush: z.object({ enabled: z.boolean().optional() }).optional(),
    }),
    "How a long history is summarised.",
    { inherit: "merge" },
  ),
  allowSymlinkTargets: z.array(z.string()).optional(),
});

const entrySchema = z.object({
  default: z.boolean().optional(),
  name: text,
  agentDir: text,
  identity: z.object({ name: text, emoji: text, theme: text, avatar: text }).optional(),
});

const defaultsSchema = z.object({
  models: z.record(z.string(), z.object({ alias: text, params })).optional(),
  systemAgent: z.object({ agentId: text }).optional(),
});

const agentId = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/i, 'Not an agent id. Use up to 64 of a-z, 0-9, "-" and "_"');

/** The `agents` key, given all of an agent's settings and those among them that have no default for all agents. */
export function agentsSchemaWith(settings: z.ZodObject, ownOnly: readonly string[]): z.ZodObject {
  const shared = Object.entries(settings.shape).filter(([key]) => !ownOnly.includes(key));
  const entry = settings.extend(entrySchema.shape);
  return z.object({
    defaults: z.object({ ...Object.fromEntries(shared), ...defaultsSchema.shape }).optional(),
    list: z.array(entry.extend({ id: agentId })).optional(),
    entries: z.record(agentId, entry).optional(),
    ownership: text,
  });
}

export type AgentEntry = z.infer<typeof settingsSchema> & z.infer<typeof entrySchema>;

export interface AgentsConfig {
  defaults?: z.infer<typeof settingsSchema> & z.infer<typeof defaultsSchema>;
  list?: (AgentEntry & { id: string })[];
  entries?: Record<string, AgentEntry>;
}
