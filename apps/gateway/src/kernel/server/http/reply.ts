import type { IncomingMessage, ServerResponse } from "node:http";
import { messageOf, OpenClawError } from "@openclaw/core";
import { decodeText, MAX_DEPTH, parseJson } from "@openclaw/internal";
import type * as z from "zod";
import { Refusal } from "../../contract/route.js";
import { LIMITS } from "../limits.js";

/** By the code of an `OpenClawError`. Any other is the request's fault. */
const STATUSES: [RegExp, number][] = [
  [/^(budget_exceeded|queue_full|model_rate_limit)$/, 429],
  [/^(shutting_down|storage_failed)$/, 503],
  [/^(timeout|model_timeout)$/, 504],
  [/^model_(?!unknown)/, 502],
  [/^(tool_denied|session_private)$/, 403],
  [/^tool_not_found$/, 404],
  [/^(internal|aborted|step_limit|tool_loop|price_unknown|compaction_failed)$/, 500],
];

const TYPES: Record<number, string> = {
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  429: "rate_limit_error",
};

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const text = JSON.stringify(body);
  response
    .writeHead(status, {
      "content-type": "application/json; charset=utf-8",
      "content-length": Buffer.byteLength(text),
    })
    .end(text);
}

export function describeError(error: unknown): {
  status: number;
  error: { message: string; type: string; code: string };
} {
  const code = error instanceof Refusal || OpenClawError.is(error) ? error.code : "internal";
  const status =
    error instanceof Refusal ? error.status : (STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 400);
  return {
    status,
    error: {
      message: messageOf(error),
      type: TYPES[status] ?? (status < 500 ? "invalid_request_error" : "api_error"),
      code,
    },
  };
}

export async function readJson<Schema extends z.ZodType>(
  request: IncomingMessage,
  schema: Schema,
  limit: number = LIMITS.bodyBytes,
): Promise<z.output<Schema>> {
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = (): void => {
      // The rest is read and thrown away, because a client that is still sending cannot hear the refusal.
      request.removeAllListeners("data").resume();
      reject(new Refusal(413, "body_too_large", `The body is larger than ${limit} bytes.`));
    };
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > limit) refuse();
      else chunks.push(chunk);
    });
    request.once("end", () => resolve(Buffer.concat(chunks))).once("error", reject);
    if (Number(request.headers["content-length"]) > limit) refuse();
  });
  let body: unknown;
  try {
    body = parseJson(decodeText(bytes) ?? "");
  } catch {
    throw new Refusal(
      400,
      "invalid_json",
      `The body is not JSON in UTF-8, at most ${MAX_DEPTH} levels deep.`,
    );
  }
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Refusal(
    400,
    "invalid_params",
    parsed.error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`).join("; "),
  );
}

/** A reader that falls too far behind is dropped. */
export function sendEvent(response: ServerResponse, data: unknown, name?: string): void {
  if (response.destroyed) return;
  if (!response.headersSent)
    response.writeHead(200, {
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-cache",
      "x-accel-buffering": "no",
    });
  if (response.writableLength > LIMITS.bufferedBytes) response.destroy();
  else
    response.write(
      `${name ? `event: ${name}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`,
    );
}

export function bearerOf({ headers }: IncomingMessage): string | undefined {
  return /^Bearer\s+(.+)$/i.exec(headers.authorization ?? "")?.[1];
}
