import { QUEUE_MODES } from "@openclaw/core";
import { setting } from "@openclaw/internal/config";
import { modelsSchema } from "@openclaw/providers";
import * as z from "zod";
import type { AgentsConfig } from "./agent-schema.js";
import { gatewaySchema } from "./gateway-schema.js";
import { storageSchema } from "./storage-schema.js";

const text = z.string().optional();
const anything = z.unknown().optional();

const resetSchema = z.object({
  mode: z.enum(["daily", "idle", "none"]).optional(),
  atHour: z.int().min(0).max(23).optional(),
  idleMinutes: z.number().positive().optional(),
});

const sessionSchema = z.object({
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

/** The keys that belong to no plugin, apart from `agents`. */
export const kernelSchema = z.object({
  models: modelsSchema.optional(),
  session: sessionSchema.optional(),
  messages: messagesSchema.optional(),
  gateway: gatewaySchema.optional(),
  storage: setting(storageSchema, "Where sessions and records are kept.", { reload: "restart" }),
  // These two are used while the file is read.
  env: z.record(z.string(), z.unknown()).optional(),
  secrets: z
    .object({
      providers: z
        .record(
          z.string(),
          z.object({
            source: text,
            path: setting(z.string(), "The file that holds the secrets.", { secretFile: true }),
            mode: text,
          }),
        )
        .optional(),
    })
    .optional(),
  // Bookkeeping of editors and of other programs.
  $schema: anything,
  meta: anything,
  wizard: anything,
});

export type Config = z.infer<typeof kernelSchema> & { agents?: AgentsConfig };

export interface ConfigSchema {
  whole: z.ZodObject;
  /** An agent's own value for one of these adds to the default one. Any other replaces it. */
  mergedAgentKeys: readonly string[];
}
