import type { IncomingMessage, ServerResponse } from "node:http";
import type * as z from "zod";
import type { LoadedConfig } from "../config/load.js";

/** An HTTP route. Its `Origin` and `Host` are checked first, and then the gateway's secret unless it is `open`. */
export interface Route<Context> {
  /** A path, which wins over any function. */
  path: string | ((path: string, loaded: LoadedConfig, context: Context) => boolean);
  /** Set for a route that needs no secret, or checks one of its own. */
  open?: boolean;
  handle(exchange: Exchange, context: Context): Promise<void>;
}

/** One HTTP request. Whatever is thrown is answered as an error, with the status of a `Refusal`. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  path: string;
  /** Refuses any other method. */
  expect(method: "GET" | "POST"): void;
  /** Refuses unless the bearer token, or the one in `header`, is `expected`. Wrong guesses are limited. */
  expectToken(expected: string | undefined, header?: string): void;
  readJson<Schema extends z.ZodType>(schema: Schema, maxBytes?: number): Promise<z.output<Schema>>;
  sendJson(body: unknown, status?: number): void;
  /** Sends one server-sent event, starting the stream if need be. */
  sendEvent(data: unknown, name?: string): void;
  /** An error as a client is told it. */
  describe(error: unknown): { message: string; type: string; code: string };
}

/** A request that is turned away, with what both HTTP and WebSocket need in order to say so. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: Record<string, unknown>;

  constructor(status: number, code: string, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}
