import { OpenClawError } from "@openclaw/core";
import type { Hunk } from "./patch-format.js";
import type { TextFile } from "./text-file.js";

/** From strict to lenient. A line that matched leniently keeps its own spelling. */
const COMPARISONS: ((line: string) => string)[] = [
  (line) => line.replace(/\r?\n$/, ""),
  (line) => line.trimEnd().normalize("NFC"),
  (line) => line.trim().normalize("NFC"),
];

export function applyHunks(file: TextFile, hunks: readonly Hunk[], path: string): TextFile {
  const unterminated = file.text !== "" && !file.text.endsWith("\n");
  const lines = (unterminated ? file.text + file.eol : file.text).match(/[^\n]*\n/g) ?? [];
  const miss = (wanted: readonly string[]): never => {
    throw new OpenClawError("patch_miss", `Nothing was changed. Not found in ${path}:\n${wanted.join("\n")}`);
  };

  let text = "";
  let done = 0;
  for (const { anchors, lines: edits, atEnd } of hunks) {
    const from = anchors.reduce((at, anchor) => (seek(lines, [anchor], at) ?? miss([anchor])) + 1, done);
    const old = edits.filter(({ mark }) => mark !== "+").map((edit) => edit.text);
    const pinned = atEnd || (old.length === 0 && anchors.length === 0);
    const start =
      seek(lines, old, pinned ? Math.max(from, lines.length - old.length) : from) ??
      // Models often repeat the anchor as the first line of the hunk.
      (pinned ? undefined : seek(lines, old, Math.max(done, from - 1))) ??
      miss(old);
    text += lines.slice(done, start).join("");
    done = start;
    for (const edit of edits) {
      if (edit.mark === "+") text += edit.text + file.eol;
      else if (edit.mark === " ") text += lines[done++];
      else done++;
    }
  }
  text += lines.slice(done).join("");
  return { ...file, text: unterminated ? text.replace(/\r?\n$/, "") : text };
}

function seek(lines: readonly string[], wanted: readonly string[], from: number): number | undefined {
  for (const simplify of COMPARISONS) {
    const simple = wanted.map(simplify);
    for (let start = from; start + wanted.length <= lines.length; start++) {
      if (simple.every((line, index) => line === simplify(lines[start + index] ?? ""))) return start;
    }
  }
  return undefined;
}
