import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import type { SearchArgs, SearchService } from "./tools.js";

export interface Hit {
  title: string;
  url: string;
  snippet?: string;
  published?: string;
}

interface Provider {
  path: string;
  parameters(args: SearchArgs, count: number, today: string): Record<string, string | undefined>;
  hits(body: unknown): Hit[];
  /** What to do about a refusal, by status. */
  advice: Record<number, string>;
}

const text = z.string().nullish();

const braveReply = z.object({
  web: z
    .object({
      results: z.array(z.object({ title: text, url: z.string(), description: text, page_age: text })),
    })
    .nullish(),
});

const searxngReply = z.object({
  results: z.array(z.object({ title: text, url: text, content: text, publishedDate: text })),
  /** Pairs of an engine and what went wrong with it. */
  unresponsive_engines: z.array(z.array(z.string())).catch([]),
});

const CHECK_KEY = "Check tools.web.search.apiKey or BRAVE_API_KEY.";

export const PROVIDERS: Record<SearchService["provider"], Provider> = {
  brave: {
    path: "res/v1/web/search",
    parameters: ({ query, country, language, freshness, date_after, date_before }, count, today) => ({
      q: query,
      count: String(count),
      country: country?.toUpperCase(),
      search_lang: language === "ja" ? "jp" : language === "zh" ? "zh-hans" : language,
      freshness:
        date_after || date_before
          ? `${date_after ?? "1970-01-01"}to${date_before ?? today}`
          : freshness && `p${freshness[0]}`,
      text_decorations: "false",
    }),
    // With no results, Brave leaves `web` out.
    hits: (body) =>
      (braveReply.parse(body).web?.results ?? []).map((hit) => ({
        title: hit.title ?? "",
        url: hit.url,
        snippet: hit.description ?? undefined,
        published: hit.page_age ?? undefined,
      })),
    advice: { 401: CHECK_KEY, 403: CHECK_KEY, 422: `Check country and language. ${CHECK_KEY}` },
  },
  searxng: {
    path: "search",
    parameters: ({ query, language, freshness }) => ({
      q: query,
      format: "json",
      language,
      time_range: freshness,
    }),
    hits(body) {
      const { results, unresponsive_engines: down } = searxngReply.parse(body);
      if (results.length === 0 && down.length > 0) {
        const reasons = down
          .map((engine) => engine.join(": "))
          .join("; ")
          .slice(0, 500);
        throw new OpenClawError(
          "search_failed",
          `SearXNG found nothing, but its engines did not answer (${reasons}). Try again later.`,
        );
      }
      return results.flatMap(({ title, url, content, publishedDate }) =>
        url
          ? {
              title: title ?? "",
              url,
              snippet: content ?? undefined,
              published: publishedDate ?? undefined,
            }
          : [],
      );
    },
    advice: { 403: 'Add "json" to search.formats in the instance\'s settings.yml.' },
  },
};
