import { bindingsSchema, channelsSchema, chatSessionShape, commandsSchema } from "@openclaw/channels/config";
import { QUEUE_MODES } from "@openclaw/core";
import { memorySearchSchema } from "@openclaw/memory";
import { modelsSchema } from "@openclaw/providers";
import { cronSchema } from "@openclaw/scheduler";
import { skillsSchema } from "@openclaw/skills";
import { reachShape } from "@openclaw/subagents";
import { mcpSchema, toolsSchema } from "@openclaw/tools";
import * as z from "zod";
import { agentsSchema } from "./agent-schema.js";
import { gatewaySchema, hooksSchema } from "./gateway-schema.js";
import { storageSchema } from "./storage-schema.js";

const text = z.string().optional();
const anything = z.unknown().optional();

const resetSchema = z.object({
  mode: z.enum(["daily", "idle", "none"]).optional(),
  atHour: z.int().min(0).max(23).optional(),
  idleMinutes: z.number().positive().optional(),
});

const sessionSchema = z.object({
  ...chatSessionShape,
  reset: resetSchema.optional(),
  resetByType: z.record(z.string(), resetSchema).optional(),
  resetByChannel: z.record(z.string(), resetSchema).optional(),
  resetTriggers: z.array(z.string()).optional(),
});

/** The last two are older names for `steer`. */
const queueMode = z
  .enum([...QUEUE_MODES, "queue", "steer-backlog"])
  .transform((mode) => (mode === "queue" || mode === "steer-backlog" ? "steer" : mode));

const messagesSchema = z.object({
  queue: z
    .object({
      mode: queueMode.optional(),
      byChannel: z.record(z.string(), queueMode).optional(),
      cap: z.int().positive().optional(),
    })
    .optional(),
});

/** Where newer configs keep the key for `web_search`. */
const braveSchema = z.object({
  enabled: z.boolean().optional(),
  config: z.object({ webSearch: z.object({ apiKey: text }).optional() }).optional(),
});

/** `openclaw.json`, composed of the schemas that each package owns. A key that is not here draws a warning. */
export const configSchema = z.object({
  agents: agentsSchema.optional(),
  models: modelsSchema.optional(),
  tools: toolsSchema.extend(reachShape).optional(),
  cron: cronSchema.optional(),
  mcp: mcpSchema.optional(),
  memory: z.object({ search: memorySearchSchema.optional() }).optional(),
  plugins: z.object({ entries: z.object({ brave: braveSchema.optional() }).optional() }).optional(),
  skills: skillsSchema.optional(),
  session: sessionSchema.optional(),
  messages: messagesSchema.optional(),
  channels: channelsSchema.optional(),
  bindings: bindingsSchema.optional(),
  commands: commandsSchema.optional(),
  gateway: gatewaySchema.optional(),
  hooks: hooksSchema.optional(),
  storage: storageSchema.optional(),
  // These two are used while the file is read.
  env: z.record(z.string(), z.unknown()).optional(),
  secrets: z
    .object({
      providers: z.record(z.string(), z.object({ source: text, path: text, mode: text })).optional(),
    })
    .optional(),
  // Bookkeeping of editors and of other programs.
  $schema: anything,
  meta: anything,
  wizard: anything,
});

export type Config = z.infer<typeof configSchema>;
