import * as z from "zod";

export const SCOPES = [
  "operator.read",
  "operator.write",
  "operator.approvals",
  "operator.pairing",
  "operator.admin",
] as const;
export type OperatorScope = (typeof SCOPES)[number];

export const errorShapeSchema = z.object({
  code: z.string(),
  message: z.string(),
  /** Its `reason` is the `code` of the `OpenClawError` behind the failure. */
  details: z.looseObject({ reason: z.string().optional() }).optional(),
  retryable: z.boolean().optional(),
  retryAfterMs: z.number().optional(),
});

export const requestFrameSchema = z.object({
  type: z.literal("req"),
  id: z.string().min(1),
  method: z.string().min(1),
  params: z.unknown().optional(),
});

export const responseFrameSchema = z.object({
  type: z.literal("res"),
  id: z.string(),
  ok: z.boolean(),
  payload: z.unknown().optional(),
  error: errorShapeSchema.optional(),
});

export const eventFrameSchema = z.object({
  type: z.literal("event"),
  event: z.string(),
  payload: z.unknown().optional(),
  /** Counts up on each connection, so that a client can notice a gap. */
  seq: z.number().optional(),
});

export type ErrorShape = z.infer<typeof errorShapeSchema>;
export type RequestFrame = z.infer<typeof requestFrameSchema>;
export type ResponseFrame = z.infer<typeof responseFrameSchema>;
export type EventFrame = z.infer<typeof eventFrameSchema>;
export type ServerFrame = ResponseFrame | EventFrame;
