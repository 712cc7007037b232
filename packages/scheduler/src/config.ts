import { setting } from "@openclaw/internal/config";
import * as z from "zod";

const clock = z
  .string()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, 'Not a time of day. Write it like "09:00"');

/** The `heartbeat` key, under `agents.defaults` or one agent. Without `every` there is no heartbeat. */
export const heartbeatSchema = z.object({
  every: setting(
    z.string().regex(/^([\d.]+|(\d+(\.\d+)?[smhd])+)$/i, 'Not a duration. Write it like "30m"'),
    "The time between beats, such as `30m`. Without it there is no heartbeat.",
  ),
  target: setting(z.string(), "Where a beat's message goes: `owner`, `last`, `none` or a channel's name.", {
    default: "owner",
  }),
  to: setting(z.string(), "The chat that gets the message."),
  accountId: setting(z.string(), "The channel's account that sends the message."),
  prompt: setting(z.string(), "What the agent is asked at each beat, in place of the standard request."),
  model: setting(z.string(), "The model for beats, in place of the agent's."),
  activeHours: setting(
    z.object({
      start: clock.describe("The time at which beats begin, such as `09:00`."),
      end: clock.describe("The time at which beats stop, up to `24:00`."),
      timezone: setting(z.string(), "The time zone of these hours, in place of the user's."),
    }),
    "Beats happen only between these times of day.",
  ),
  allowance: setting(
    z.strictObject({
      dailyUsd: setting(z.number().nonnegative(), "The most that beats may spend in a day, in US dollars."),
      monthlyUsd: setting(
        z.number().nonnegative(),
        "The most that beats may spend in a month, in US dollars.",
      ),
      dailyTokens: setting(z.number().nonnegative(), "The most tokens that beats may use in a day."),
    }),
    "Caps on what beats may spend, within the agent's own caps.",
  ),
  lightContext: setting(
    z.boolean(),
    "This is accepted and has no effect, because a beat's context is always light.",
  ),
  isolatedSession: setting(
    z.boolean(),
    "This is accepted and has no effect, because a beat always has its own session.",
  ),
});

/** The `cron` key. */
export const cronSchema = z.object({
  enabled: setting(z.boolean(), "`false` stops all scheduled jobs.", { default: true }),
});

export type HeartbeatConfig = z.infer<typeof heartbeatSchema>;
