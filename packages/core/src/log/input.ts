import * as z from "zod";
import { contentSchema } from "../model/messages.js";
import { THINKING_LEVELS } from "../model/model.js";
import { originSchema } from "../origin.js";

export const QUEUE_MODES = ["steer", "followup", "collect", "interrupt"] as const;
export type QueueMode = (typeof QUEUE_MODES)[number];

export const turnOptionsSchema = z.object({
  /** A `provider/model` name or alias, for this turn alone. */
  model: z.string().optional(),
  thinking: z.enum(THINKING_LEVELS).optional(),
  /** Zero means no limit. */
  timeoutMs: z.number().optional(),
  allowance: z.object({ usd: z.number().optional(), tokens: z.number().optional() }).optional(),
  /** Another agent whose cap pays for this turn. */
  chargeTo: z.string().optional(),
});

export type TurnOptions = z.infer<typeof turnOptionsSchema>;

export const inputSchema = z.object({
  key: z.string(),
  content: contentSchema,
  /** Told to the model just before the input, as from the runtime. */
  instructions: z.string().optional(),
  exposedBy: z.string().optional(),
  /** When it arrived, as the model reads it. */
  stamp: z.string(),
  origin: originSchema,
  mode: z.enum(QUEUE_MODES),
  options: turnOptionsSchema,
});

export type Input = z.infer<typeof inputSchema>;

/** What one session does differently from its agent. */
export const settingsSchema = z.object({
  model: z.string().optional(),
  thinking: z.enum(THINKING_LEVELS).optional(),
  queue: z.enum(QUEUE_MODES).optional(),
  label: z.string().optional(),
});

export type SessionSettings = z.infer<typeof settingsSchema>;
