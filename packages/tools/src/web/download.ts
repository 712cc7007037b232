import { OpenClawError } from "@openclaw/core";
import { dispatcherThrough } from "@openclaw/internal/net";
import { proxyFor } from "@openclaw/internal/proxy";
import { Agent, fetch, type Response } from "undici";
import { isGrantedHost, portOf } from "../access/reach.js";
import { DEFAULTS, type WebConfig } from "../config.js";
import { pinnedTo } from "../network/onward.js";
import { type Resolver, vetAddresses } from "./addresses.js";

const REDIRECTS = [301, 302, 303, 307, 308];
/** Half a document is of no use, so unless the config sets a limit, a file may be larger than a page. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
/** How a PDF, an archive and a compound file begin. Servers often call them something else. */
const FILE_START = /^(255044462d|504b0304|d0cf11e0)/;

export interface Download {
  url: URL;
  status: number;
  contentType: string;
  body: Buffer;
  cut: boolean;
  /** Set for what may be a document or a picture. */
  isFile: boolean;
}

export type FetchSettings = NonNullable<WebConfig["fetch"]> & {
  /** Granted hosts, which may be private ones. */
  hosts?: readonly string[];
  /** Throws unless a redirect to another site may be followed. */
  follow?(url: URL): Promise<void>;
};

/** A GET that reaches public addresses only, on every hop. */
export async function download(
  start: URL,
  config: FetchSettings,
  resolve: Resolver,
  signal: AbortSignal,
): Promise<Download> {
  const { maxRedirects = DEFAULTS.fetchRedirects, maxResponseBytes, allowPrivateHosts = [] } = config;
  const headers = {
    "user-agent": config.userAgent ?? DEFAULTS.userAgent,
    accept: "text/markdown, text/html;q=0.9, */*;q=0.5",
  };
  let url = start;
  for (let hop = 0; hop <= maxRedirects; hop++) {
    if (siteOf(url) !== siteOf(start)) await config.follow?.(url);
    const isGranted = isGrantedHost(config.hosts ?? [], url.hostname, portOf(url));
    const addresses = await vetAddresses(url, resolve, isGranted ? [url.host] : allowPrivateHosts);
    const proxy = proxyFor(url);
    const dispatcher = proxy
      ? await dispatcherThrough(proxy)
      : new Agent({ connect: { lookup: pinnedTo(addresses) } });
    try {
      const response = await fetch(url, { dispatcher, signal, headers, redirect: "manual" });
      const { status } = response;
      const location = REDIRECTS.includes(status) && response.headers.get("location");
      const contentType = response.headers.get("content-type") ?? "";
      if (!location) return { url, status, contentType, ...(await readUpTo(response, maxResponseBytes)) };
      // Headers arrive as Latin-1, while servers write unescaped Korean paths in UTF-8.
      url = new URL(Buffer.from(location, "latin1").toString(), url);
    } finally {
      await dispatcher.destroy();
    }
  }
  throw new OpenClawError("too_many_redirects", `${start.host} redirects more than ${maxRedirects} times.`);
}

function siteOf({ host }: URL): string {
  return host.replace(/^www\./, "");
}

/** Counts bytes after decompression, so a small archive cannot fill the memory. */
async function readUpTo(
  response: Response,
  given: number | undefined,
): Promise<Pick<Download, "body" | "cut" | "isFile">> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let isFile = /^(image\/(png|jpeg|gif|webp)|application\/pdf)/i.test(
    response.headers.get("content-type") ?? "",
  );
  let limit = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    if (size < 5) isFile ||= FILE_START.test(Buffer.concat(chunks).toString("hex", 0, 5));
    limit = given ?? (isFile ? MAX_FILE_BYTES : DEFAULTS.fetchBytes);
    size += chunk.length;
    if (size > limit) break;
  }
  return { body: Buffer.concat(chunks).subarray(0, limit), cut: size > limit, isFile };
}
