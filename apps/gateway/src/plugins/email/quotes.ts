/** Lines below which a mail program puts the earlier mail without marking it. */
const DIVIDER = /^\s*-{2,} ?(original message|원본 메[일시]지?|원본 메시지) ?-{2,}\s*$/i;
const HEADER_BLOCK = /^\*?(from|보낸 ?사람)\s?:.*\n\*?(sent|date|보낸 ?날짜|날짜)\s?:/i;
const ATTRIBUTION = /(wrote|작성|schrieb.*|a écrit ?):\s*$/i;
const FORWARDED = /^\s*(fwd?|전달)\s*:/i;

/** What the sender wrote this time. In a forwarded mail the earlier one is the point, so it stays. */
export function withoutQuotes(text: string, subject: string, isReply: boolean): string {
  if (!isReply || FORWARDED.test(subject)) return text.trim();
  const lines = text.split(/\r?\n/);
  const kept: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (DIVIDER.test(line) || HEADER_BLOCK.test(`${line}\n${lines[at + 1]}`)) break;
    if (!line.startsWith(">")) kept.push(line);
    else if (!lines[at - 1]?.startsWith(">")) dropAttribution(kept);
  }
  return kept
    .join("\n")
    .trim()
    .replace(/\n_{10,}$/, "")
    .trim();
}

function dropAttribution(kept: string[]): void {
  const last = kept.findLastIndex((line) => line.trim());
  if (!ATTRIBUTION.test(kept[last]?.slice(-300) ?? "")) return;
  // A long one is wrapped.
  const isWrapped = /^On .*\d/.test(kept[last - 1] ?? "") && !kept[last]?.startsWith("On ");
  kept.length = isWrapped ? last - 1 : last;
}
