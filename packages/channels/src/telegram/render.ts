import { escapeHtml, type Span, spansOf, type Tag } from "./spans.js";

const MAX_CHARS = 4096;
/** Leaves room for the longest run of tags around one piece. */
const MIN_CHARS = 500;
/** A word with the space after it. A long word comes in pieces, and no piece ends inside a surrogate pair. */
const PIECE = /\S{1,16}\s?|\s/gu;

/** Markdown as Telegram HTML. A style or code block that crosses a cut is closed there and opened again. */
export function render(markdown: string, limit = 4000): string[] {
  const room = Math.min(Math.max(limit, MIN_CHARS), MAX_CHARS);
  const pieces = spansOf(markdown).flatMap(({ text, tags }) =>
    (text.match(PIECE) ?? []).map((piece) => ({ text: piece, tags })),
  );
  const parts: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    const part = pieces.slice(start, endOfPart(pieces, start, room));
    if (part.some(({ text }) => text.trim())) parts.push(htmlOf(part).trim());
    start += part.length;
  }
  return parts;
}

/** Cuts at the end of a line if there is one in the second half, and failing that between words. */
function endOfPart(pieces: readonly Span[], start: number, room: number): number {
  let size = 0;
  let afterLine: number | undefined;
  let afterWord: number | undefined;
  let open: readonly Tag[] = [];
  for (let index = start; index < pieces.length; index++) {
    const { text, tags } = pieces[index] as Span;
    size += change(open, tags).length + escapeHtml(text).length;
    open = tags;
    if (index > start && size + change(open, []).length > room) return afterLine ?? afterWord ?? index;
    if (size < room / 2) continue;
    if (text.endsWith("\n")) afterLine = index + 1;
    else if (/\s$/.test(text)) afterWord = index + 1;
  }
  return pieces.length;
}

function htmlOf(pieces: readonly Span[]): string {
  return [...pieces, { text: "", tags: [] }]
    .map(({ text, tags }, index) => change(pieces[index - 1]?.tags ?? [], tags) + escapeHtml(text))
    .join("");
}

/** The markup that leads from one set of open tags to another. */
function change(from: readonly Tag[], to: readonly Tag[]): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const closing = from.slice(shared).map(({ close }) => close);
  return [...closing.reverse(), ...to.slice(shared).map(({ open }) => open)].join("");
}
