import { type Span, spansOf, type Tag } from "./spans.js";

/** Leaves room for the longest run of tags around one piece. */
const MIN_CHARS = 500;
/** A word with the space after it. A long word comes in pieces, and no piece ends inside a surrogate pair. */
const PIECE = /\S{1,16}\s?|\s/gu;

/** How one chat app writes styles. */
export interface Markup {
  around(tag: Tag): readonly [open: string, close: string];
  escape(text: string): string;
}

/** Markdown as texts in an app's markup. A style or code block that crosses a cut is closed there and opened again. */
export function renderAs(markup: Markup, markdown: string, limit: number): string[] {
  const room = Math.max(limit, MIN_CHARS);
  const pieces = spansOf(markdown).flatMap(({ text, tags }) =>
    (text.match(PIECE) ?? []).map((piece) => ({ text: piece, tags })),
  );
  const parts: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    const part = pieces.slice(start, endOfPart(markup, pieces, start, room));
    if (part.some(({ text }) => text.trim())) parts.push(textOf(markup, part).trim());
    start += part.length;
  }
  return parts;
}

/** Cuts at the end of a line if there is one in the second half, and failing that between words. */
function endOfPart(markup: Markup, pieces: readonly Span[], start: number, room: number): number {
  let size = 0;
  let afterLine: number | undefined;
  let afterWord: number | undefined;
  let open: readonly Tag[] = [];
  for (let index = start; index < pieces.length; index++) {
    const { text, tags } = pieces[index] as Span;
    size += change(markup, open, tags).length + markup.escape(text).length;
    open = tags;
    if (index > start && size + change(markup, open, []).length > room)
      return afterLine ?? afterWord ?? index;
    if (size < room / 2) continue;
    if (text.endsWith("\n")) afterLine = index + 1;
    else if (/\s$/.test(text)) afterWord = index + 1;
  }
  return pieces.length;
}

function textOf(markup: Markup, pieces: readonly Span[]): string {
  return [...pieces, { text: "", tags: [] }]
    .map(({ text, tags }, index) => change(markup, pieces[index - 1]?.tags ?? [], tags) + markup.escape(text))
    .join("");
}

/** The markup that leads from one set of open tags to another. */
function change(markup: Markup, from: readonly Tag[], to: readonly Tag[]): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const closing = from.slice(shared).map((tag) => markup.around(tag)[1]);
  return [...closing.reverse(), ...to.slice(shared).map((tag) => markup.around(tag)[0])].join("");
}
