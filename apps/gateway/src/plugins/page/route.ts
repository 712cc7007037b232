import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Exchange } from "../../plugin.js";
import { Refusal } from "../../plugin.js";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Nothing runs or loads unless it comes from here, whatever a model manages to put on the page. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** The web page's files, which hold no data and so need no token. They are all in one folder. */
export async function handle(
  { request, response, path }: Exchange,
  webDir: string | undefined,
): Promise<void> {
  const name = path === "/" ? "index.html" : (/^\/([\w-]+\.\w+)$/.exec(path)?.[1] ?? "");
  const type = TYPES[extname(name)];
  const isServed = type && webDir && ["GET", "HEAD"].includes(request.method ?? "");
  const content = isServed && (await readFile(join(webDir, name)).catch(() => undefined));
  if (!content) throw new Refusal(404, "not_found", `There is nothing at ${path}.`);
  const isPacked = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers["accept-encoding"] ?? "");
  const body = isPacked ? await promisify(gzip)(content) : content;
  response.writeHead(200, {
    ...(isPacked && { "content-encoding": "gzip" }),
    vary: "accept-encoding",
    "content-type": type,
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
  });
  response.end(body);
}
