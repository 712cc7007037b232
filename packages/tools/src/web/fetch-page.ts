import {
  type CallContext,
  jsonResult,
  type MediaReader,
  OpenClawError,
  type Reading,
  type ToolResult,
} from "@openclaw/core";
import { decodeBuffer } from "encoding-sniffer";
import { DEFAULTS, type WebConfig } from "../config.js";
import { untrusted } from "../untrusted.js";
import { type Resolver, systemResolver } from "./addresses.js";
import { type Download, download, type FetchSettings, MAX_FILE_BYTES } from "./download.js";
import { type Extract, extract } from "./extract.js";
import { request } from "./failure.js";

export interface FetchArgs {
  url: string;
  extractMode?: "markdown" | "text";
  maxChars?: number;
  /** In characters. */
  offset?: number;
}

export async function fetchPage(
  { url, extractMode = "markdown", maxChars, offset = 0 }: FetchArgs,
  context: CallContext,
  config: FetchSettings = {},
  resolve: Resolver = systemResolver,
  readMedia?: MediaReader,
): Promise<ToolResult> {
  const started = context.now();
  const target = URL.parse(url);
  if (!target) throw new OpenClawError("invalid_url", `"${url}" is not a URL. Start it with https://.`);
  const page = await request(
    target.host,
    config.timeoutSeconds ?? DEFAULTS.fetchSeconds,
    context.signal,
    (signal) => download(target, config, resolve, signal),
  );
  const reading = await documentOf(page, config, context, readMedia);
  const {
    extractor,
    title,
    text: whole,
  } = reading
    ? { extractor: reading.format, title: undefined, text: reading.text }
    : textOf(page, extractMode);
  const start = Math.max(0, offset);
  // With its markers and JSON escapes, this much still fits in one tool result.
  const limit = Math.max(100, Math.min(maxChars || (config.maxChars ?? DEFAULTS.fetchChars), 50_000));
  const text = whole.slice(start, start + limit).replace(/[\uD800-\uDBFF]$/, "");
  const end = start + text.length;
  const result = jsonResult({
    url,
    finalUrl: page.url.href,
    status: page.status,
    contentType: /^[\w.+-]+\/[\w.+-]+/.exec(page.contentType)?.[0],
    title: title ? untrusted(title.slice(0, 300)) : undefined,
    extractMode,
    extractor,
    truncated: page.cut || end < whole.length,
    nextOffset: end < whole.length ? end : undefined,
    length: text.length,
    rawLength: whole.length,
    fetchedAt: started.toISOString(),
    tookMs: context.now().getTime() - started.getTime(),
    externalContent: { untrusted: true },
    text: untrusted(text),
  });
  const images = start === 0 ? (reading?.images ?? []) : [];
  return { ...result, content: [...result.content, ...images], isError: page.status >= 400 };
}

async function documentOf(
  { url, body, cut, isFile }: Download,
  { maxResponseBytes = MAX_FILE_BYTES }: NonNullable<WebConfig["fetch"]>,
  { signal }: CallContext,
  readMedia: MediaReader | undefined,
): Promise<Reading | undefined> {
  if (!isFile || !readMedia) return undefined;
  if (cut) {
    const limit = `${maxResponseBytes} bytes (tools.web.fetch.maxResponseBytes)`;
    throw new OpenClawError("file_too_large", `${url.href} is a file of more than ${limit}.`);
  }
  return readMedia(body, { name: url.origin + url.pathname, signal });
}

function textOf({ url, body, contentType }: Download, mode: "markdown" | "text"): Extract {
  if (contentType && !/^text\/|json|xml|javascript|yaml/i.test(contentType)) {
    throw new OpenClawError("not_text", `${url.href} is not text. Download it with exec.`);
  }
  // Node's own decoder lacks the syllables that Korean pages labelled EUC-KR take from CP949.
  const text = decodeBuffer(body, {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    defaultEncoding: "utf-8",
    maxBytes: 8192,
  });
  const isHtml = contentType ? /html/i.test(contentType) : /^\s*</.test(text);
  return isHtml ? extract(text, url, mode) : { extractor: "raw", text };
}
