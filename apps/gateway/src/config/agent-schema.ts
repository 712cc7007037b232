import { THINKING_LEVELS } from "@openclaw/core";
import { memorySearchSchema } from "@openclaw/memory";
import { heartbeatSchema } from "@openclaw/scheduler";
import { subagentsSchema } from "@openclaw/subagents";
import { sandboxSchema, toolsSchema } from "@openclaw/tools";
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
const settingsSchema = z.object({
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
  budget: z.strictObject({ dailyUsd: cap, monthlyUsd: cap, dailyTokens: cap }).optional(),
  compaction: z
    .object({
      keepRecentTokens: cap,
      model: text,
      memoryFlush: z.object({ enabled: z.boolean().optional() }).optional(),
    })
    .optional(),
  bootstrapMaxChars: count,
  bootstrapTotalMaxChars: count,
  skipBootstrap: z.boolean().optional(),
  allowSymlinkTargets: z.array(z.string()).optional(),
  skills: z.array(z.string()).optional(),
  sandbox: sandboxSchema.optional(),
  heartbeat: heartbeatSchema.optional(),
  subagents: subagentsSchema.optional(),
  memorySearch: memorySearchSchema.optional(),
});

const entrySchema = settingsSchema.extend({
  default: z.boolean().optional(),
  name: text,
  agentDir: text,
  identity: z.object({ name: text, emoji: text, theme: text, avatar: text }).optional(),
  tools: toolsSchema.optional(),
});

const agentId = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/i, 'Not an agent id. Use up to 64 of a-z, 0-9, "-" and "_"');

export const agentsSchema = z.object({
  defaults: settingsSchema
    .extend({
      models: z.record(z.string(), z.object({ alias: text, params })).optional(),
      systemAgent: z.object({ agentId: text }).optional(),
    })
    .optional(),
  list: z.array(entrySchema.extend({ id: agentId })).optional(),
  entries: z.record(agentId, entrySchema).optional(),
  ownership: text,
});

export type AgentEntry = z.infer<typeof entrySchema>;
