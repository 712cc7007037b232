import type { Flaw } from "./manifest.js";

export interface FrontMatter {
  /** Undefined when the file has none. */
  header?: string[];
  /** The line number of the header's first line. */
  firstLine: number;
  body: string;
  flaws: Flaw[];
}

export const KEY = /^["']?([A-Za-z_][\w-]*)["']?[ \t]*[:：]/;
const IDENTITY = /^\s*["']?(name|description)["']?[ \t]*[:：]/i;
const FENCE = /^(-{3,}|\.{3}|—+)\s*$/;
/** How far down a header may start and still be the file's own, not an example in its text. */
const LATEST_START = 12;

/** Finds the header of a SKILL.md, even when its fences are missing or out of place. */
export function splitFrontMatter(text: string): FrontMatter {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const start = headerStart(lines);
  if (start === undefined) return { firstLine: 1, body: lines.join("\n"), flaws: [] };

  const flaws: Flaw[] = [];
  const before = lines.slice(0, start).filter((line) => line.trim());
  if (before.length !== 1 || !FENCE.test(before[0]?.trim() ?? ""))
    flaws.push({
      line: 1,
      serious: true,
      message: "The front matter is not opened at the top. Make --- the first line.",
    });

  const rest = lines.slice(start);
  const fence = rest.findIndex((line) => FENCE.test(line));
  const prose = proseStart(rest);
  // A later rule in the instructions must not be taken for the closing fence.
  const closed =
    fence >= 0 &&
    (fence <= prose ||
      rest.slice(prose, fence).some((line) => IDENTITY.test(line) || /^metadata:/.test(line)));
  const indented = rest.slice(0, prose).findIndex((line) => FENCE.test(line.trim()));
  const end = closed ? fence : indented >= 0 ? indented : prose;
  if (!closed)
    flaws.push({
      line: start + end,
      serious: true,
      message: "The front matter is never closed. Put --- on a line of its own after it.",
    });

  // Text copied from a web page is indented with no-break spaces, which YAML takes for letters.
  const header = rest.slice(0, end).map((line) => line.replaceAll("\u00A0", " "));
  const margin = /^\s*/.exec(header.find((line) => line.trim()) ?? "")?.[0] ?? "";
  return {
    header: header.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)),
    firstLine: start + 1,
    body: rest.slice(closed || indented >= 0 ? end + 1 : end).join("\n"),
    flaws,
  };
}

function headerStart(lines: readonly string[]): number | undefined {
  const first = lines.findIndex((line) => line.trim());
  const identity = lines.findIndex((line) => IDENTITY.test(line));
  const opens = FENCE.test(lines[first]?.trim() ?? "");
  const isEarly = identity >= 0 && identity <= first + LATEST_START;
  if (opens && !(isEarly && FENCE.test(lines[first + 1] ?? ""))) return first + 1;
  if (!isEarly) return undefined;
  let start = identity;
  while (KEY.test(lines[start - 1] ?? "")) start--;
  return start;
}

/** The first line that follows a blank one and cannot belong to a header. */
function proseStart(lines: readonly string[]): number {
  const index = lines.findIndex((line, at) => {
    if (lines[at - 1]?.trim() !== "" || /^(\s|$|[}\]]|- )/.test(line) || KEY.test(line)) return false;
    // A YAML comment has a key right below it; a heading has not.
    return !line.startsWith("#") || !(KEY.test(lines[at + 1] ?? "") || FENCE.test(lines[at + 1] ?? ""));
  });
  return index < 0 ? lines.length : index;
}
