import DOMPurify from "dompurify";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "./i18n.js";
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

/** Some Markdown takes time that grows faster than its length, so the rest of a longer text is shown as it is. */
const MAX_CHARS = 20_000;

export function Markdown({ text, links }: { text: string; links?: ReadonlyMap<string, string> }): VNode {
  const cut = text.length > MAX_CHARS ? text.lastIndexOf("\n", MAX_CHARS) + 1 : text.length;
  const start = text.slice(0, cut);
  const html = useMemo(() => DOMPurify.sanitize(toHtml(start, links), ALLOWED), [start, links]);
  return (
    <>
      <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />
      {cut < text.length && (
        <details class="fold">
          <summary>{t("Show the rest as plain text", "나머지를 일반 텍스트로 보기")}</summary>
          <div class="verbatim">{text.slice(cut)}</div>
        </details>
      )}
    </>
  );
}
