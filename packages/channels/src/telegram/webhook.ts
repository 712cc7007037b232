import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { isRecord, serial } from "@openclaw/internal";
import type { Update } from "grammy/types";

const MAX_BODY_BYTES = 1024 * 1024;

export interface Webhook {
  /** The public address, which leads to the listener below. */
  url: string;
  secret: string;
  host?: string | undefined;
  port?: number | undefined;
  path?: string | undefined;
}

/** Listens until `signal` fires. Telegram posts an update again until it gets a 200, which waits for `take`. */
export async function serveWebhook(
  { secret, host = "127.0.0.1", port = 8787, path = "/telegram-webhook" }: Webhook,
  signal: AbortSignal,
  { register, take }: { register(): Promise<unknown>; take(update: Update): Promise<void> },
): Promise<void> {
  const inOrder = serial();

  async function statusFor(request: IncomingMessage): Promise<number> {
    const { url = "", method, headers } = request;
    if (url === "/healthz") return 200;
    if (method !== "POST" || url.split("?")[0] !== path) return 404;
    if (!timingSafeEqual(hash(String(headers["x-telegram-bot-api-secret-token"] ?? "")), hash(secret)))
      return 401;
    if (Number(headers["content-length"]) > MAX_BODY_BYTES) return 413;
    const update = await json(request).catch(() => undefined);
    if (!isRecord(update) || typeof update.update_id !== "number") return 400;
    await inOrder(() => take(update as unknown as Update));
    return 200;
  }

  const server = createServer(async (request, response) => {
    response.writeHead(await statusFor(request).catch(() => 503)).end();
  });
  await once(server.listen(port, host), "listening");
  try {
    await register();
    if (!signal.aborted) await once(signal, "abort");
  } finally {
    server.close();
    await inOrder(async () => {});
    server.closeAllConnections();
  }
}

function hash(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
