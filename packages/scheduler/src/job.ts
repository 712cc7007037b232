import { THINKING_LEVELS } from "@openclaw/core";
import * as z from "zod";

const text = z.string().optional();
const time = z.number().optional();
const cap = z.number().nonnegative().optional();

const scheduleSchema = z.discriminatedUnion("kind", [
  /** ISO 8601. Without an offset it is in `tz`, or else in UTC. */
  z.object({ kind: z.literal("at"), at: z.string(), tz: text }),
  z.object({ kind: z.literal("every"), everyMs: z.int().min(1000), anchorMs: time }),
  z.object({ kind: z.literal("cron"), expr: z.string(), tz: text }),
]);

const payloadSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("agentTurn"),
    message: z.string().trim().min(1),
    model: text,
    thinking: z.enum(THINKING_LEVELS).optional(),
    timeoutSeconds: cap,
  }),
  z.object({ kind: z.literal("systemEvent"), text: z.string().trim().min(1) }),
  /** Made from the config, never by hand. */
  z.object({ kind: z.literal("heartbeat") }),
]);

/** A job as its author gives it. */
export const jobSpecSchema = z.object({
  name: z.string().max(200).optional(),
  description: text,
  agentId: text,
  enabled: z.boolean().optional(),
  deleteAfterRun: z.boolean().optional(),
  schedule: scheduleSchema,
  sessionTarget: z
    .string()
    .regex(/^(main|isolated|session:.+)$/, "Use main, isolated or session:<key>")
    .optional(),
  wakeMode: z.enum(["now", "next-heartbeat"]).optional(),
  payload: payloadSchema,
  delivery: z
    .object({ mode: z.enum(["none", "announce"]), channel: text, to: text, accountId: text, threadId: text })
    .optional(),
  allowance: z.strictObject({ dailyUsd: cap, monthlyUsd: cap, dailyTokens: cap }).optional(),
});

const stateSchema = z.object({
  nextRunAtMs: time,
  /** These two are set from the moment a run is claimed until its outcome is recorded. */
  runningAtMs: time,
  runId: text,
  /** Among gateways on one database, the one that has the run. */
  runBy: text,
  lastRunAtMs: time,
  lastRunStatus: z.enum(["ok", "error", "skipped"]).optional(),
  lastDurationMs: time,
  lastError: text,
  consecutiveErrors: z.number().default(0),
  spent: z
    .object({ day: z.string(), dailyUsd: z.number(), dailyTokens: z.number(), monthlyUsd: z.number() })
    .optional(),
});

export const jobSchema = jobSpecSchema.extend({
  id: z.string(),
  name: z.string(),
  agentId: z.string(),
  enabled: z.boolean(),
  sessionTarget: z.string(),
  createdAtMs: z.number(),
  /** When its schedule was last set. */
  scheduledAtMs: time,
  state: stateSchema,
});

export type Schedule = z.infer<typeof scheduleSchema>;
export type JobSpec = z.infer<typeof jobSpecSchema>;
export type Job = z.infer<typeof jobSchema>;

export interface Outcome {
  status: "ok" | "error" | "skipped";
  /** The start of the reply, or why there was none. */
  summary: string;
  /** Set for a failure that will not pass by itself, such as a wrong key. */
  lasting?: boolean | undefined;
  sessionId?: string | undefined;
  /** The model that answered, as `provider/id`. */
  model?: string | undefined;
  usage?: { tokens: number; cost: number; unpriced: number } | undefined;
}

export interface Run extends Outcome {
  ts: number;
  jobId: string;
  runId: string;
  action: "finished";
  runAtMs: number;
  durationMs: number;
}
