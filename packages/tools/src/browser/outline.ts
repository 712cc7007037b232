import { foldName, head } from "@openclaw/internal";
import type { Refs } from "./refs.js";

const PAGE_CHARS = 12_000;
const MAX_CHARS = 40_000;
const URL_CHARS = 200;

/** One line of the driver's snapshot: indent, role with name, states, then any text. YAML may have quoted the middle. */
const LINE = /^( *)- (?:'((?:[^']|'')*)'|((?:"(?:[^"\\]|\\.)*"|[^:"])*))(?::(?: (.*))?)?$/s;
const KEY = /^(.*?)((?: \[[\w-]+(?:=[^\]\s]*)?\])*)$/s;
const CONTROL =
  /^(link|button|textbox|searchbox|combobox|listbox|option|checkbox|radio|switch|slider|spinbutton|tab|menuitem\w*|treeitem)\b/;
const WRAPPER = /^(generic|paragraph|listitem|rowgroup|group|emphasis|strong)$/;
const PROSE = /^(generic|paragraph|text)$/;

/** Leaves out the elements that only wrap others, and puts each ref straight after its element's name. */
export function outline(snapshot: string, refs: Refs, onlyControls = false): string {
  const lines: string[] = [];
  const indents: number[] = [];
  for (const line of snapshot.split("\n")) {
    const [, indent = "", quoted, plain = line.trim(), text] = LINE.exec(line) ?? [];
    const [, label = "", marks = ""] = KEY.exec(quoted?.replaceAll("''", "'") ?? plain) ?? [];
    if (label === "/url") {
      if (lines.length > 0 && text) lines.push(`${lines.pop()} -> ${head(text, URL_CHARS)}`);
      continue;
    }
    while ((indents.at(-1) ?? -1) >= indent.length) indents.pop();
    const isControl = CONTROL.test(label) || marks.includes("[cursor=pointer]");
    if (!isControl && (onlyControls || (WRAPPER.test(label) && !text))) continue;
    const driverRef = /\[ref=(\w+)\]/.exec(marks)?.[1];
    // What can be edited or dragged often has no role, so prose keeps its ref too.
    const ref = driverRef ? ` [ref=${refs.name(driverRef, label)}]` : "";
    const states = marks.replace(/ \[(ref=\w+|cursor=pointer|active)\]/g, "");
    const name = PROSE.test(label) ? (isControl ? "clickable" : "text") : label;
    lines.push(`${" ".repeat(indents.length)}${name}${ref}${states}${text ? `: ${text}` : ""}`);
    indents.push(indent.length);
  }
  return lines.join("\n");
}

export interface Paging {
  query?: string | undefined;
  offset?: number | undefined;
  maxChars?: number | undefined;
}

/** A part of a long text, or of the lines in it that hold every word of a query. `more` says how to go on. */
export function excerpt(
  whole: string,
  { query, offset = 0, maxChars }: Paging,
): { text: string; more?: string | undefined } {
  const words = foldName(query ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const holdsAll = (line: string): boolean => words.every((word) => foldName(line).includes(word));
  const all = words.length > 0 ? whole.split("\n").filter(holdsAll).join("\n") : whole;
  const limit = Math.min(maxChars || PAGE_CHARS, MAX_CHARS);
  if (all.length <= offset + limit)
    return { text: all.slice(offset) || (words.length > 0 ? "No line matches." : "(nothing)") };
  const lineEnd = all.lastIndexOf("\n", offset + limit - 1) + 1;
  const splitsPair = /[\ud800-\udbff]/.test(all.charAt(offset + limit - 1));
  const end = lineEnd > offset ? lineEnd : offset + limit + Number(splitsPair);
  return {
    text: all.slice(offset, end),
    more:
      end < all.length
        ? `Characters ${offset}-${end} of ${all.length}. Go on with offset=${end}, or search with query.`
        : undefined,
  };
}
