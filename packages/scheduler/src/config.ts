import * as z from "zod";

const text = z.string().optional();
const cap = z.number().nonnegative().optional();
const clock = z
  .string()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, 'Not a time of day. Write it like "09:00"');

/** The `heartbeat` key, under `agents.defaults` or one agent. Without `every` there is no heartbeat. */
export const heartbeatSchema = z.object({
  every: z
    .string()
    .regex(/^([\d.]+|(\d+(\.\d+)?[smhd])+)$/i, 'Not a duration. Write it like "30m"')
    .optional(),
  /** `owner`, `last`, `none` or a channel's name. */
  target: text,
  to: text,
  accountId: text,
  prompt: text,
  model: text,
  activeHours: z.object({ start: clock, end: clock, timezone: text }).optional(),
  allowance: z.strictObject({ dailyUsd: cap, monthlyUsd: cap, dailyTokens: cap }).optional(),
  /** Accepted because a beat always is. */
  lightContext: z.boolean().optional(),
  isolatedSession: z.boolean().optional(),
});

/** The `cron` key. */
export const cronSchema = z.object({ enabled: z.boolean().optional() });

export type HeartbeatConfig = z.infer<typeof heartbeatSchema>;
