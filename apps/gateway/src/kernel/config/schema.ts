import { QUEUE_MODES } from "@openclaw/core";
import { setting } from "@openclaw/internal/config";
import { modelsSchema } from "@openclaw/providers";
import * as z from "zod";
import type { AgentsConfig } from "./agent-schema.js";
import { gatewaySchema } from "./gateway-schema.js";
import { storageSchema } from "./storage-schema.js";

const resetSchema = z.object({
  mode: setting(
    z.enum(["daily", "idle", "none"]),
    "`daily` starts a new session at an hour of the day, `idle` after a silence, and `none` never.",
  ),
  atHour: setting(z.int().min(0).max(23), "The hour of a daily reset, in the user's time zone."),
  idleMinutes: setting(z.number().positive(), "A session expires after this many minutes of silence."),
});

const sessionSchema = z.object({
  reset: setting(resetSchema, "When sessions expire. Unless set, they never do."),
  resetByType: setting(
    z.record(z.string(), resetSchema),
    "Overrides `reset` for `direct`, `group` or `thread` chats.",
  ),
  resetByChannel: setting(z.record(z.string(), resetSchema), "Overrides `reset` for a channel."),
  resetTriggers: setting(z.array(z.string()), "More words that start a new session, as `/new` does."),
});

/** The last two are older names for `steer`. */
const queueMode = z
  .enum([...QUEUE_MODES, "queue", "steer-backlog"])
  .transform((mode) => (mode === "queue" || mode === "steer-backlog" ? "steer" : mode));

const messagesSchema = z.object({
  queue: setting(
    z.object({
      mode: setting(
        queueMode,
        "Whether it joins the turn, waits for its own, is collected with others or interrupts. `queue` and `steer-backlog` mean `steer`.",
      ),
      byChannel: setting(
        z.record(z.string(), queueMode),
        "The mode for one front end, such as `cli` or a chat app.",
      ),
      cap: setting(z.int().positive(), "How many messages may wait in one session.", { default: 20 }),
    }),
    "What happens to a message that arrives during a turn.",
  ),
});

/** The keys that belong to no plugin, apart from `agents`. */
export const kernelSchema = z.object({
  models: setting(modelsSchema, "The providers and their models."),
  session: setting(sessionSchema, "How chats map to sessions, and when sessions expire."),
  messages: setting(messagesSchema, "How incoming messages are handled."),
  gateway: setting(gatewaySchema, "How the gateway listens and whom it admits."),
  storage: setting(storageSchema, "Where sessions and records are kept.", { reload: "restart" }),
  // These two are used while the file is read.
  env: setting(
    z.record(z.string(), z.unknown()),
    "Environment variables, directly or under `vars`. The process and `.env` files win over them.",
    { secret: true },
  ),
  secrets: setting(
    z.object({
      providers: setting(
        z.record(
          z.string(),
          z.object({
            source: setting(z.string(), "The kind of provider. Only `file` is read."),
            path: setting(z.string(), "The file that holds the secrets.", { secretFile: true }),
            mode: setting(
              z.string(),
              "`json` looks a secret up in the file, and `singleValue` takes the whole file as one.",
            ),
          }),
        ),
        "The files that hold secrets, by the name that a reference gives.",
      ),
    }),
    "Where references to secrets are looked up.",
  ),
  // Bookkeeping of editors and of other programs.
  $schema: setting(z.unknown(), "The JSON Schema that an editor checks this file against."),
  meta: setting(z.unknown(), "This belongs to other programs and has no effect."),
  wizard: setting(z.unknown(), "This belongs to other programs and has no effect."),
});

export type Config = z.infer<typeof kernelSchema> & { agents?: AgentsConfig };

export interface ConfigSchema {
  whole: z.ZodObject;
  /** An agent's own value for one of these adds to the default one. Any other replaces it. */
  mergedAgentKeys: readonly string[];
}
