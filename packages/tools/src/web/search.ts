import { type CallContext, jsonResult, localDay, OpenClawError, type ToolResult } from "@openclaw/core";
import { outgoingFetch } from "@openclaw/internal/net";
import { DEFAULTS } from "../config.js";
import { untrusted } from "../untrusted.js";
import { request } from "./failure.js";
import { PROVIDERS } from "./search-providers.js";
import type { SearchArgs, SearchService } from "./tools.js";

/** The owner chose the service's address, so it may be a private one. */
export async function search(
  args: SearchArgs,
  context: CallContext,
  service: SearchService,
): Promise<ToolResult> {
  const {
    provider: name,
    baseUrl,
    apiKey,
    maxResults = DEFAULTS.searchResults,
    timeoutSeconds = DEFAULTS.searchSeconds,
  } = service;
  const provider = PROVIDERS[name];
  if (name === "searxng" && (args.date_after || args.date_before)) {
    throw new OpenClawError("invalid_arguments", "SearXNG has no date range. Use freshness.");
  }
  const url = URL.parse(provider.path, baseUrl.replace(/\/?$/, "/"));
  if (!url)
    throw new OpenClawError("invalid_url", "tools.web.search.baseUrl is not a URL. Start it with http.");
  const count = Math.max(1, Math.min(args.count || maxResults, 10));
  const today = localDay(context.now().getTime(), context.timeZone);
  for (const [key, value] of Object.entries(provider.parameters(args, count, today))) {
    if (value) url.searchParams.set(key, value);
  }

  const hits = await request(url.host, timeoutSeconds, context.signal, async (signal) => {
    const headers = { accept: "application/json", ...(apiKey && { "x-subscription-token": apiKey }) };
    // A redirect would carry the key to another host.
    const response = await outgoingFetch(url, { headers, signal, redirect: apiKey ? "error" : "follow" });
    if (response.ok) return provider.hits(await response.json());
    await response.body?.cancel();
    const advice = provider.advice[response.status] ?? "Try again later.";
    throw new OpenClawError("search_failed", `${name} answered ${response.status}. ${advice}`);
  });
  const results = hits.slice(0, count).map((hit) => ({
    ...hit,
    title: untrusted(hit.title),
    snippet: hit.snippet && untrusted(hit.snippet),
  }));
  return jsonResult({ kind: "results", provider: name, query: args.query, count: results.length, results });
}
