import type { MarkedToken, Token, Tokens } from "marked";
import { tokensOf } from "./tokens.js";

export interface Tag {
  kind: "strong" | "em" | "del" | "code" | "pre" | "quote" | "link";
  /** A link's address, or a code block's language. */
  detail?: string | undefined;
}

/** A run of text with the tags around it, outermost first. Spans can be cut anywhere, which a tree cannot. */
export interface Span {
  text: string;
  tags: readonly Tag[];
}

const tag = (kind: Tag["kind"], detail?: string): Tag => ({ kind, detail });
const STYLES = { strong: tag("strong"), em: tag("em"), del: tag("del") };
const MAX_URL_CHARS = 300;

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Markdown as the few things that a chat app can show. Whatever else there is stays as the text it was. */
export function spansOf(markdown: string): Span[] {
  return blocks(tokensOf(markdown), "\n\n", "");
}

const plain = (text: string): Span => ({ text, tags: [] });

function blocks(tokens: readonly Token[], gap: string, indent: string): Span[] {
  return tokens
    .map((token) => block(token as MarkedToken, indent))
    .filter((spans) => spans.length > 0)
    .flatMap((spans, index) => (index > 0 ? [plain(gap), ...spans] : spans));
}

function block(token: MarkedToken, indent: string): Span[] {
  switch (token.type) {
    case "space":
    case "checkbox":
      return [];
    case "heading":
      return inline(token.tokens, [STYLES.strong]);
    case "paragraph":
    case "text":
      return inline(token.tokens ?? [token], []);
    case "code": {
      const [language] = /^[\w+#-]{1,30}/.exec(token.lang ?? "") ?? [];
      return [{ text: token.text, tags: [tag("pre", language)] }];
    }
    case "table":
      return [{ text: token.raw.trimEnd(), tags: [tag("pre")] }];
    case "blockquote":
      return quote(blocks(token.tokens, "\n\n", indent));
    case "list":
      return list(token, indent);
    default:
      return [plain(token.raw.trimEnd())];
  }
}

/** A quotation may hold styles, but no link, code or other quotation. */
function quote(spans: Span[]): Span[] {
  if (!spans.every(({ tags }) => tags.every(isStyle))) return [plain("> "), ...spans];
  const around = tag("quote");
  return spans.map(({ text, tags }) => ({ text, tags: [around, ...tags] }));
}

function list({ items, ordered, start }: Tokens.List, indent: string): Span[] {
  return items.flatMap((item, index) => {
    const mark = ordered ? `${Number(start) + index}.` : "•";
    const box = item.task ? (item.checked ? "☑ " : "☐ ") : "";
    return [
      plain(`${index > 0 ? "\n" : ""}${indent}${mark} ${box}`),
      ...blocks(item.tokens, "\n", `${indent}  `),
    ];
  });
}

function inline(tokens: readonly Token[], tags: readonly Tag[]): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case "strong":
      case "em":
      case "del":
        return inline(token.tokens, [...new Set([...tags, STYLES[token.type]])]);
      case "codespan":
        // Code can be inside nothing else. In a link, it is the link that matters.
        return [{ text: token.text, tags: tags.every(isStyle) ? [tag("code")] : tags }];
      case "link":
      case "image":
        return link(token, tags);
      case "checkbox":
        return [];
      case "br":
        return [{ text: "\n", tags }];
      case "escape":
        return [{ text: token.text, tags }];
      default:
        return [{ text: token.raw, tags }];
    }
  });
}

function link(token: Tokens.Link | Tokens.Image, tags: readonly Tag[]): Span[] {
  const { href, text } = token;
  // A chat app finds a bare address by itself.
  if (!text || text === href || text === token.raw) return [{ text: text || href, tags }];
  const target = escapeHtml(href).replaceAll('"', "&quot;");
  if (/^https?:\/\//i.test(href) && target.length <= MAX_URL_CHARS && tags.every(isStyle))
    return inline(token.tokens, [...tags, tag("link", href)]);
  return [...inline(token.tokens, tags), { text: ` (${href})`, tags }];
}

function isStyle(one: Tag): boolean {
  return Object.values(STYLES).includes(one);
}
