import DOMPurify from "dompurify";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { toHtml } from "./to-html.js";

/** Nothing here loads, runs or submits anything. */
const ALLOWED = {
  ALLOWED_TAGS:
    "a blockquote br code del em h1 h2 h3 h4 h5 h6 hr li ol p pre strong table tbody td th thead tr ul".split(
      " ",
    ),
  ALLOWED_ATTR: ["href", "title", "align", "start", "target", "rel"],
  ADD_URI_SAFE_ATTR: ["align", "start", "target", "rel"],
  ALLOWED_URI_REGEXP: /^(https?|mailto):/i,
  ALLOW_DATA_ATTR: false,
};

export function Markdown({ text, links }: { text: string; links?: ReadonlyMap<string, string> }): VNode {
  const html = useMemo(() => DOMPurify.sanitize(toHtml(text, links), ALLOWED), [text, links]);
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
