/** The first row serves as the head, which Markdown cannot do without. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cell(cells[at] ?? "")).join(" | ")} |`;
  const [head, ...body] = rows;
  return head && width > 0 ? [line(head), `|${" --- |".repeat(width)}`, ...body.map(line)].join("\n") : "";
}

function cell(text: string): string {
  const lines = text.replaceAll("|", "\\|").split("\n");
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join("<br>");
}

export function blocks(parts: readonly string[]): string {
  return parts.filter((part) => part.trim() !== "").join("\n\n");
}

export function page(number: number, text: string): string {
  return text.trim() ? `[Page ${number}]\n\n${text.trim()}` : "";
}
