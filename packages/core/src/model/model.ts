import type { Message, ReplyContent } from "./messages.js";

export const THINKING_LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "adaptive"] as const;
export type ThinkingLevel = (typeof THINKING_LEVELS)[number];

/** A tool as the model sees it. `parameters` is a JSON Schema for an object. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/**
 * The runtime promises that messages start with a user message, that no message is empty, that call ids
 * are unique, and that each call's one result directly follows the message that made it.
 * Two user messages may follow each other, and a user message may follow a tool result.
 */
export interface ModelRequest {
  system: string;
  tools: readonly ToolSpec[];
  messages: readonly Message[];
  thinking?: ThinkingLevel;
}

/** `input` excludes the tokens counted under `cacheRead` and `cacheWrite`. */
export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

/** US dollars per million tokens. */
export type Price = Tokens;

/** `progress` carries nothing to show. It tells the runtime that the stream has not stalled. */
export type Delta = { type: "text" | "thinking"; text: string } | { type: "progress" };

export interface ModelReply {
  content: ReplyContent;
  stopReason: "stop" | "toolUse" | "length";
  /** Leave out when the server reported none; the runtime then estimates. */
  usage?: Tokens;
}

export interface RespondOptions {
  signal: AbortSignal;
  onDelta(delta: Delta): void;
  /** Tells the user something about the request, such as an image that the model cannot see. */
  notify(text: string): void;
}

export interface Model {
  readonly provider: string;
  readonly id: string;
  /** The wire format, such as `anthropic-messages`. */
  readonly api: string;
  readonly contextWindow: number;
  /**
   * Undefined when unknown, which is never treated as free. May be looked up on first use.
   * Some models cost more for a long prompt. Without `promptTokens`, this is the base rate.
   */
  price(promptTokens?: number): Promise<Price | undefined>;
  /**
   * Makes one request and resolves with the whole reply. A stream that ends early rejects with a
   * `ModelError`. The runtime owns retries, so do not retry here.
   */
  respond(request: ModelRequest, options: RespondOptions): Promise<ModelReply>;
}

/** The `provider/model` name that people type. */
export function modelRef(model: Pick<Model, "provider" | "id">): string {
  return `${model.provider}/${model.id}`;
}
