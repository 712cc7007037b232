import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { paint, printable } from "./output.js";

/** Two texts next to each other. A line that only one side has is coloured. */
export function sideBySide(left: readonly string[], right: readonly string[]): string {
  const width = Math.max(20, Math.floor((Math.min(process.stdout.columns || 100, 200) - 5) / 2));
  function column(lines: readonly string[], others: readonly string[], colour: "red" | "green"): string[] {
    const shared = new Set(others);
    return lines.flatMap((line) =>
      wrapAnsi(printable(line), width, { hard: true, trim: false })
        .split("\n")
        .map(
          (part) =>
            (shared.has(line) ? part : paint(colour, part)) +
            " ".repeat(Math.max(0, width - stringWidth(part))),
        ),
    );
  }
  const [a, b] = [column(left, right, "red"), column(right, left, "green")];
  const rows = Array.from({ length: Math.max(a.length, b.length) }, (_, row) =>
    `  ${a[row] ?? " ".repeat(width)} ${paint("dim", "│")} ${b[row] ?? ""}`.trimEnd(),
  );
  return rows.join("\n");
}
