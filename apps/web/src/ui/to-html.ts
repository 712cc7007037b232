import { mayStrikeOut, unspacedEmphasis } from "@openclaw/internal";
import { Marked } from "marked";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const anchor = (href: string, html: string): string =>
  `<a href="${escaped(href)}" title="${escaped(href)}" target="_blank" rel="noopener noreferrer">${html}</a>`;

const markdown = new Marked({
  breaks: true,
  renderer: {
    // Loading an image would tell its server whatever the model put in the address.
    image: ({ href, text }) => anchor(href, `🖼 ${escaped(text || href)}`),
    link({ href, tokens }) {
      return anchor(href, this.parser.parseInline(tokens));
    },
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
  },
  tokenizer: {
    html: () => undefined,
    tag: () => undefined,
    // False leaves the rest to the usual rule.
    del: (source) => (mayStrikeOut(source) ? false : undefined),
    emStrong(source) {
      const found = unspacedEmphasis("strong", source);
      return found ? { type: "strong", ...found, tokens: this.lexer.inlineTokens(found.text) } : false;
    },
  },
});

/** HTML in the source stays text, and images become links. The result still has to be sanitised. `links` replaces targets. */
export function toHtml(text: string, links?: ReadonlyMap<string, string>): string {
  return markdown.parse(text, {
    async: false,
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = links?.get(token.href) ?? token.href;
    },
  });
}
