import { defineTool, type Tool } from "@openclaw/core";
import * as z from "zod";
import { reachOf } from "../access/reach.js";
import type { BuiltinOptions } from "../options.js";
import { respell } from "../spellings.js";

const text = z.string().optional();

const searchShape = z.object({
  query: z.string(),
  count: z.int().optional(),
  country: text,
  language: text,
  freshness: z.enum(["day", "week", "month", "year"]).optional(),
  date_after: text,
  date_before: text,
});

export type SearchArgs = z.infer<typeof searchShape>;

export interface SearchService {
  provider: "brave" | "searxng";
  baseUrl: string;
  apiKey?: string;
  maxResults?: number;
  timeoutSeconds?: number;
}

export function webTools(options: BuiltinOptions): Tool[] {
  const scopes = [options.config.global?.web, options.config.agent?.web];
  const enabled = (key: "fetch" | "search"): boolean => scopes.every((web) => web?.[key]?.enabled !== false);
  const service = enabled("search") && searchService(options);
  const tools: Tool[] = [];
  if (enabled("fetch")) tools.push(fetchTool(options));
  if (service) tools.push(searchTool(service));
  return tools;
}

function fetchTool(options: BuiltinOptions): Tool {
  const { config, resolveHost, readMedia, containment } = options;
  const settings = { ...config.global?.web?.fetch, ...config.agent?.web?.fetch };
  return defineTool({
    name: "web_fetch",
    description: "Get the text of a page or document.",
    // Even a GET can confirm, unsubscribe or trigger something.
    effects: "outside",
    access: "owner",
    acts: "network",
    exposes: true,
    foresee: ({ url }) => [{ kind: "fetch", url }],
    input: z.preprocess(
      (raw) => respell(raw),
      z.object({
        url: z.string(),
        extractMode: z.enum(["markdown", "text"]).optional(),
        maxChars: z.int().optional(),
        offset: z.int().optional(),
      }),
    ),
    async run(args, context) {
      const { hosts } = await reachOf(options, context);
      const follow = async (url: URL): Promise<void> =>
        containment?.allow({ kind: "fetch", url: url.href }, context);
      const { fetchPage } = await import("./fetch-page.js");
      return fetchPage(args, context, { ...settings, hosts, follow }, resolveHost, readMedia);
    },
  });
}

function searchTool(service: SearchService): Tool {
  return defineTool({
    name: "web_search",
    description: "Search the web. country and language are 2-letter codes; dates are YYYY-MM-DD.",
    effects: "none",
    exposes: true,
    access: "owner",
    input: z.preprocess((raw) => respell(raw), searchShape),
    run: async (args, context) => (await import("./search.js")).search(args, context, service),
  });
}

function searchService({ config, env }: BuiltinOptions): SearchService | undefined {
  const { provider, baseUrl, ...settings } = { ...config.global?.web?.search, ...config.agent?.web?.search };
  // A reference to an unset variable stays in the config as it was written.
  const usable = (value?: string): string | undefined => (value && !value.includes("${") ? value : undefined);
  const apiKey = usable(settings.apiKey) ?? usable(env.BRAVE_API_KEY);
  const searxng = usable(baseUrl) ?? usable(env.SEARXNG_BASE_URL);
  // A key for a provider we do not have must not be sent to one we do.
  const chosen = provider ?? (apiKey ? "brave" : "searxng");
  if (chosen === "brave" && apiKey) {
    return {
      ...settings,
      provider: chosen,
      apiKey,
      baseUrl: usable(baseUrl) ?? "https://api.search.brave.com",
    };
  }
  if (chosen === "searxng" && searxng)
    return { ...settings, provider: chosen, apiKey: undefined, baseUrl: searxng };
  return undefined;
}
