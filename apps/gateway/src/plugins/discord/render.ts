const MAX_CHARS = 2000;
const MIN_CHARS = 200;
const FENCE = /^\s*(`{3,10})([\w+#-]{0,30})\s*$/;
/** Room for the fences that a cut adds. */
const FENCES_CHARS = 60;

/** Discord reads Markdown itself. A code block that crosses a cut is closed there and opened again. */
export function render(markdown: string, limit = MAX_CHARS): string[] {
  const room = Math.min(Math.max(limit, MIN_CHARS), MAX_CHARS);
  if (markdown.length <= room) return markdown.trim() ? [markdown.trim()] : [];
  const parts: string[] = [];
  let part = "";
  let open: { marks: string; language: string } | undefined;
  for (const line of markdown.split(/(?<=\n)/)) {
    const [, marks, language = ""] = FENCE.exec(line) ?? [];
    const closes = open && marks?.startsWith(open.marks) && !language;
    for (const piece of closes
      ? [`${marks}\n`]
      : line.length > room - FENCES_CHARS
        ? (line.match(/\S{1,50}\s?|\s/gu) ?? [])
        : [line]) {
      if (!closes && part.length + piece.length > room - FENCES_CHARS / 4) {
        parts.push(open ? `${part.trimEnd()}\n${open.marks}` : part);
        part = open ? `${open.marks}${open.language}\n` : "";
      }
      part += piece;
    }
    if (closes) open = undefined;
    else if (marks) open ??= { marks, language };
  }
  return [...parts, part].map((text) => text.trimEnd()).filter(Boolean);
}
