import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, OpenClawError } from "@openclaw/core";
import { outgoingFetch } from "@openclaw/internal/net";
import { MAX_BYTES, unsafe } from "../tree/tree.js";
import type { Network } from "./source.js";

export interface Reply {
  status: number;
  body: Buffer;
}

const RETRY_SECONDS = [1, 3, 10];
const MAX_WAIT_SECONDS = 60;
const SILENCE_MS = 30_000;
const MIB = 2 ** 20;

/** One request, read whole. Only a busy or failing server is tried again. */
export async function request(url: URL, init: RequestInit, network: Network): Promise<Reply> {
  if (url.username || url.password)
    throw new OpenClawError(
      "skill_download",
      "An address with a password in it is not supported. Download the file, then install that.",
    );
  for (let attempt = 0; ; attempt++) {
    const { retryAfter, ...reply } = await exchange(url, init, network);
    const pause = RETRY_SECONDS[attempt];
    const isPassing = reply.status === 429 || (reply.status >= 500 && reply.status !== 501);
    const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (pause ?? 0);
    if (!isPassing || pause === undefined || seconds > MAX_WAIT_SECONDS) return reply;
    network.onProgress?.(`${url.host} answered ${reply.status}. Trying again in ${seconds} s`);
    await sleep(seconds * 1000, undefined, { signal: network.signal });
  }
}

async function exchange(
  url: URL,
  init: RequestInit,
  { signal, onProgress }: Network,
): Promise<Reply & { retryAfter: string }> {
  const controller = new AbortController();
  const silence = setTimeout(
    () => controller.abort(new Error(`no data for ${SILENCE_MS / 1000} s`)),
    SILENCE_MS,
  );
  try {
    const response = await outgoingFetch(url, {
      ...init,
      signal: AbortSignal.any([controller.signal, ...(signal ? [signal] : [])]),
    });
    const tooLarge = unsafe(`its download is over ${MAX_BYTES / MIB} MiB`);
    if (Number(response.headers.get("content-length")) > MAX_BYTES) throw tooLarge;
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      silence.refresh();
      const before = Math.floor(size / MIB);
      size += chunk.length;
      if (size > MAX_BYTES) throw tooLarge;
      if (Math.floor(size / MIB) > before) onProgress?.(`Downloaded ${Math.floor(size / MIB)} MiB`);
      chunks.push(chunk);
    }
    return {
      status: response.status,
      body: Buffer.concat(chunks),
      retryAfter: response.headers.get("retry-after") ?? "",
    };
  } catch (error) {
    if (OpenClawError.is(error) || signal?.aborted) throw error;
    const cause = messageOf((error instanceof Error && error.cause) || error);
    throw new OpenClawError(
      "skill_download",
      `The request to ${url.host} failed (${cause}). Check the address and the connection, then try again.`,
    );
  } finally {
    clearTimeout(silence);
    controller.abort();
  }
}
