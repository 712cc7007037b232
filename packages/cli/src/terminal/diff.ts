import { paint } from "./output.js";

const COLOURS = { "+": "green", "-": "red", "@": "cyan" } as const;

/** A unified diff in colour, less the two lines that only name the file. */
export function paintDiff(diff: string): string {
  return diff
    .replace(/^--- .*\n\+\+\+ .*\n/, "")
    .trimEnd()
    .split("\n")
    .map((line) => `  ${paint(COLOURS[line[0] as keyof typeof COLOURS] ?? "dim", line)}`)
    .join("\n");
}

export function paintChanges(changes: readonly { path: string; kind: string; diff: string }[]): string {
  return changes
    .map(
      ({ path, kind, diff }) =>
        `${paint("bold", path.replaceAll("\n", "\\n"))} ${paint("dim", kind)}\n${paintDiff(diff)}`,
    )
    .join("\n");
}
