import * as z from "zod";

export const SCOPES = [
  "operator.read",
  "operator.write",
  "operator.approvals",
  "operator.pairing",
  "operator.admin",
] as const;
export type OperatorScope = (typeof SCOPES)[number];

export const requestFrameSchema = z.object({
  type: z.literal("req"),
  id: z.string().min(1),
  method: z.string().min(1),
  params: z.unknown().optional(),
});
export type RequestFrame = z.infer<typeof requestFrameSchema>;

export interface ErrorShape {
  code: string;
  message: string;
  /** Its `reason` is the `code` of the `OpenClawError` behind the failure. */
  details?: { reason?: string; [more: string]: unknown };
  retryable?: boolean;
  retryAfterMs?: number;
}

export interface ResponseFrame {
  type: "res";
  id: string;
  ok: boolean;
  payload?: unknown;
  error?: ErrorShape;
}

export interface EventFrame {
  type: "event";
  event: string;
  payload?: unknown;
  /** Counts up on each connection, so that a client can notice a gap. */
  seq?: number;
}

export type ServerFrame = ResponseFrame | EventFrame;
