import { type Markup, renderAs } from "./cut.js";

export { type Markup, renderAs } from "./cut.js";
export { escapeHtml } from "./spans.js";

const PLAIN: Markup = {
  around: ({ kind, detail }) => [kind === "quote" ? "> " : "", kind === "link" ? ` (${detail})` : ""],
  escape: (text) => text,
};

/** Markdown for an app that has no markup. */
export function renderPlain(markdown: string, limit: number): string[] {
  return renderAs(PLAIN, markdown, limit);
}
