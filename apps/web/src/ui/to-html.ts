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
    // One tilde marks a range in Korean, as in 3~4일. False leaves the rest to the usual rule.
    del: (source) => (source.startsWith("~~") ? false : undefined),
    // CommonMark does not close bold between punctuation and a letter, which is where a particle goes.
    emStrong(source) {
      const [raw, text] = /^\*\*([^\s*][^*\n]*\p{P})\*\*(?=\p{Script=Hangul})/u.exec(source) ?? [];
      return raw && text ? { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) } : false;
    },
  },
});

/** HTML in the source stays text, and images become links. The result still has to be sanitised. */
export function toHtml(text: string): string {
  return markdown.parse(text, { async: false });
}
