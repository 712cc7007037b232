import * as z from "zod";
import { toolCallSchema } from "../model/messages.js";
import { originSchema } from "../origin.js";
import { totalsSchema } from "../usage/totals.js";
import { exposureSchema } from "./exposure.js";
import { inputSchema, settingsSchema, turnOptionsSchema } from "./input.js";
import { seenSchema } from "./seen.js";

export const toolSpecsSchema = z.array(
  z.object({ name: z.string(), description: z.string(), parameters: z.record(z.string(), z.unknown()) }),
);

export const promptSchema = z.object({
  system: z.string(),
  tools: toolSpecsSchema,
  /** By section id, the fingerprint of the text that the model last saw. */
  digests: z.record(z.string(), z.string()),
});

export type Prompt = z.infer<typeof promptSchema>;

const pendingCallSchema = z.object({
  call: toolCallSchema,
  started: z.boolean(),
  /** Set while a person is being asked about the call. */
  questionId: z.string().optional(),
  askedAt: z.number().optional(),
});

export type PendingCall = z.infer<typeof pendingCallSchema>;

const openTurnSchema = z.object({
  id: z.string(),
  origin: originSchema,
  options: turnOptionsSchema,
  inputs: z.array(z.object({ key: z.string(), text: z.string() })),
  steps: z.number(),
  /** Restarts since the model last answered. */
  resumes: z.number(),
  /** True while the model has yet to see an input or a result. */
  owesReply: z.boolean(),
  pending: z.array(pendingCallSchema),
  ran: z.array(toolCallSchema),
  /** Fingerprints of the calls that failed since one last succeeded. */
  failures: z.array(z.string()),
  text: z.string(),
  model: z.object({ provider: z.string(), id: z.string() }).optional(),
  usage: totalsSchema,
  notices: z.array(z.string()),
});

export type OpenTurn = z.infer<typeof openTurnSchema>;

/** All that a session knows besides its history. A checkpoint holds one, so nothing older has to be read. */
export const carrySchema = z.object({
  prompt: promptSchema.optional(),
  /** The origin of the first input. It settles for good who may read the session. */
  audience: originSchema.optional(),
  settings: settingsSchema,
  /** The owner's standing instructions from summarised history, word for word. */
  rules: z.array(z.string()),
  queue: z.array(inputSchema),
  turn: openTurnSchema.optional(),
  recentKeys: z.array(z.string()),
  /** Fingerprints of the notices that are shown only once. */
  noticed: z.array(z.string()),
  seen: seenSchema.optional(),
  exposure: exposureSchema.optional(),
  totals: totalsSchema,
  compactions: z.number(),
  /** The start of the first thing a person said. */
  title: z.string().optional(),
  startedAt: z.number().optional(),
  lastInteractionAt: z.number().optional(),
});

export type Carry = z.infer<typeof carrySchema>;
