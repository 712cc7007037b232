import { escapeHtml, type Markup, renderAs } from "@openclaw/channels/markup";

const MAX_CHARS = 4000;
const MARKS = { strong: "*", em: "_", del: "~", code: "`" };

/** Every mention is written in angle brackets, so escaping those keeps a text from pinging anyone. */
const MRKDWN: Markup = {
  escape: escapeHtml,
  around({ kind, detail = "" }) {
    if (kind === "link") return [`<${escapeHtml(detail).replaceAll("|", "%7C")}|`, ">"];
    if (kind === "pre") return ["```\n", "\n```"];
    return kind === "quote" ? ["> ", ""] : [MARKS[kind], MARKS[kind]];
  },
};

export function render(markdown: string, limit = MAX_CHARS): string[] {
  return renderAs(MRKDWN, markdown, Math.min(limit, MAX_CHARS));
}

/** A message's text as its writer saw it, with the address behind each link. */
export function plainOf(text: string): string {
  return text
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label = "") => {
      if (/^[@#!]/.test(target))
        return (target[0] === "#" ? "#" : "@") + (label.replace(/^@/, "") || target.slice(1));
      return !label || label === target ? target : `${label} (${target})`;
    })
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}
