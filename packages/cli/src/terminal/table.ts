import stringWidth from "string-width";
import { paint, printable } from "./output.js";

type Cell = string | number | undefined;

/** Columns that line up, Korean and emoji included. Numbers go to the right. */
export function table(heads: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const texts = [heads, ...rows].map((row) => row.map(textOf));
  const widths = heads.map((_, column) => Math.max(...texts.map((row) => stringWidth(row[column] ?? ""))));
  const isNumeric = heads.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const [head = "", ...body] = texts.map((row) =>
    row
      .map((text, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - stringWidth(text));
        return isNumeric[column] ? gap + text : text + gap;
      })
      .join("  ")
      .trimEnd(),
  );
  return [paint("dim", head), ...body].join("\n");
}

function textOf(cell: Cell): string {
  return typeof cell === "number"
    ? cell.toLocaleString("en-US")
    : printable(cell ?? "").replace(/\s*\n\s*/g, " ");
}

/** One line of at most `columns`, ending in an ellipsis if it was cut. */
export function clip(text: string, columns: number): string {
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(
    text
      .slice(0, columns * 8)
      .replace(/\s+/g, " ")
      .trim(),
  )) {
    if (stringWidth(kept + segment) >= columns) return `${kept}…`;
    kept += segment;
  }
  return kept;
}

export function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return minutes < 1 ? "just now" : `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / 1440)} days ago`;
}
