import { escapeHtml, type Markup, renderAs } from "../markup/index.js";

const MAX_CHARS = 4096;
const ELEMENTS = { strong: "b", em: "i", del: "s", code: "code", pre: "pre", quote: "blockquote" };

const HTML: Markup = {
  escape: escapeHtml,
  around({ kind, detail = "" }) {
    if (kind === "link") return [`<a href="${escapeHtml(detail).replaceAll('"', "&quot;")}">`, "</a>"];
    if (detail) return [`<pre><code class="language-${detail}">`, "</code></pre>"];
    return [`<${ELEMENTS[kind]}>`, `</${ELEMENTS[kind]}>`];
  },
};

/** Markdown as Telegram HTML. */
export function render(markdown: string, limit = 4000): string[] {
  return renderAs(HTML, markdown, Math.min(limit, MAX_CHARS));
}
