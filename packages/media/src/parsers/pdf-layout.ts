// A PDF only places letters. Lines, headings and tables are worked out here from where they lie, in font sizes.
import { table } from "./markdown.js";

const WORD_GAP = 0.15;
const CELL_GAP = 1.2;
const PARAGRAPH_GAP = 1.7;
const TABLE_GAP = 3.5;
const MAX_HEADING_CHARS = 120;

interface Cell {
  text: string;
  left: number;
  right: number;
}

export interface Line {
  cells: Cell[];
  y: number;
  size: number;
}

type Item = { str: string; transform: number[]; width: number };

/** The file's own order is kept, because that is what takes two columns one after the other. */
export function linesOf(items: readonly Item[], view: readonly number[]): Line[] {
  const [a = 1, b = 0, c = 0, d = -1] = view;
  const lines: Line[] = [];
  let isSpaced = false;
  for (const { str: text, transform, width } of items) {
    if (!text.trim()) {
      isSpaced ||= text !== "";
      continue;
    }
    const [, , skew = 0, height = 0, across = 0, up = 0] = transform;
    const [left, y, size] = [a * across + c * up, b * across + d * up, Math.hypot(skew, height) || 1];
    const cell = { text, left, right: left + width };
    const line = lines.at(-1);
    const last = line?.cells.at(-1);
    const gap = (left - (last?.right ?? 0)) / size;
    if (!line || !last || Math.abs(y - line.y) > Math.max(size, line.size) / 2)
      lines.push({ cells: [cell], y, size });
    else if (Math.abs(gap) > CELL_GAP) line.cells.push(cell);
    else {
      // A line has the size of most of its letters, and not that of an initial or a footnote's mark.
      if (text.length > last.text.length) Object.assign(line, { size, y });
      last.text += isSpaced || gap > WORD_GAP ? ` ${text}` : text;
      last.right = cell.right;
    }
    isSpaced = false;
  }
  return lines;
}

export function bodySizeOf(lines: readonly Line[]): number {
  const letters = new Map<number, number>();
  for (const line of lines) {
    const size = Math.round(line.size);
    letters.set(size, (letters.get(size) ?? 0) + textOf(line).length);
  }
  return [...letters].sort(([, a], [, b]) => b - a)[0]?.[0] || 1;
}

export function markdownOf(lines: readonly Line[], bodySize: number): string {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const above = group?.at(-1);
    if (above && belongTogether(above, line)) group?.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => blockOf(group, bodySize)).join("\n\n");
}

const isRow = ({ cells }: Line): boolean => cells.length > 1;
const textOf = ({ cells }: Line): string => cells.map(({ text }) => text).join(" ");

function belongTogether(above: Line, line: Line): boolean {
  const gap = Math.abs(line.y - above.y) / line.size;
  if (isRow(above) || isRow(line)) return isRow(above) && isRow(line) && gap < TABLE_GAP;
  return gap < PARAGRAPH_GAP && Math.abs(above.size - line.size) < 1;
}

function blockOf(lines: Line[], bodySize: number): string {
  if (lines.length > 1 && lines.every(isRow)) return table(gridOf(lines));
  const text = lines.map(textOf).join("\n");
  const scale = (lines[0]?.size ?? 0) / bodySize;
  if (scale < 1.15 || text.length > MAX_HEADING_CHARS) return text;
  return `${scale >= 1.6 ? "#" : "##"} ${text.replaceAll("\n", " ")}`;
}

/** The fullest row gives the columns, so a row with empty cells keeps the others in their places. */
function gridOf(lines: Line[]): string[][] {
  const { cells: columns } = lines.reduce((fullest, line) =>
    line.cells.length > fullest.cells.length ? line : fullest,
  );
  return lines.map(({ cells }) => {
    const row = columns.map(() => "");
    for (const { text, left, right } of cells) {
      const overlaps = columns.map((column) => Math.min(right, column.right) - Math.max(left, column.left));
      row[overlaps.indexOf(Math.max(...overlaps))] += ` ${text}`;
    }
    return row;
  });
}
