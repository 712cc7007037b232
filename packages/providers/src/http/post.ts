import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { outgoingRequest } from "@openclaw/internal/net";

const MAX_COMPLAINT_LENGTH = 16_384;

export interface Body extends AsyncIterable<Buffer> {
  /** Hangs up if the response is unfinished. */
  close(): void;
}

export interface Target {
  url: URL;
  headers: Record<string, string>;
}

/** The server said no: by its status, or with an error inside the stream, which has none. */
export class Rejection extends Error {
  readonly status: number | undefined;
  readonly headers: IncomingHttpHeaders;

  constructor(complaint: string, status?: number, headers: IncomingHttpHeaders = {}) {
    super(complaint.slice(0, MAX_COMPLAINT_LENGTH));
    this.status = status;
    this.headers = headers;
  }
}

/**
 * Posts with `node:http`, because the first use of `fetch` costs more than the rest of a cold turn.
 * The global agent keeps connections open without keeping the process alive. Redirects are not followed,
 * so a key goes only where the user pointed it.
 */
export async function post(
  { url, headers }: Target,
  body: string | Uint8Array,
  signal: AbortSignal,
  onChunk: () => void,
): Promise<Body> {
  signal.throwIfAborted();
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    outgoingRequest(url, { method: "POST", headers, signal }, resolve)
      .then((request) => request.on("error", reject).end(body))
      .catch(reject);
  });
  const {
    statusCode = 0,
    headers: { "content-type": contentType = "" },
  } = response;
  if (statusCode >= 300 || contentType.includes("text/html")) {
    let complaint = "";
    for await (const text of response.setEncoding("utf8")) {
      complaint += text;
      if (complaint.length > MAX_COMPLAINT_LENGTH) break;
    }
    throw new Rejection(complaint, statusCode, response.headers);
  }
  return {
    close: () => response.destroy(),
    async *[Symbol.asyncIterator]() {
      for await (const chunk of response) {
        onChunk();
        yield chunk;
      }
    },
  };
}
