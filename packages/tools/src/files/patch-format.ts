import { OpenClawError } from "@openclaw/core";

export interface Hunk {
  /** The text of `@@` lines: lines to pass, in order, before looking for the hunk. */
  anchors: string[];
  lines: { mark: string; text: string }[];
  atEnd: boolean;
}

export type Change =
  | { kind: "Add"; path: string; lines: string[] }
  | { kind: "Delete"; path: string }
  | { kind: "Update"; path: string; moveTo?: string; hunks: Hunk[] };

export function parsePatch(input: string): Change[] {
  const lines = input.trim().split(/\r?\n/);
  if (lines[0]?.trim() !== "*** Begin Patch" || lines.at(-1)?.trim() !== "*** End Patch") {
    throw invalid('A patch starts with "*** Begin Patch" and ends with "*** End Patch".');
  }
  const changes: Change[] = [];
  const body = lines.slice(1, -1);
  for (const [index, line] of body.entries()) {
    const [, kind, path] = /^\*\*\* (Add|Delete|Update) File: *(\S.*)$/.exec(line.trimEnd()) ?? [];
    const change = changes.at(-1);
    if (path && kind === "Add") changes.push({ kind, path, lines: [] });
    else if (path && kind === "Delete") changes.push({ kind, path });
    else if (path) changes.push({ kind: "Update", path, hunks: [] });
    else if (line === "" && isSpacing(body, index)) continue;
    else if (change?.kind === "Add" && /^(\+|$)/.test(line)) change.lines.push(line.slice(1));
    else if (change?.kind !== "Update" || !extendUpdate(change, line)) {
      throw invalid(`Line ${index + 2} of the patch is not a header, "@@", "+", "-" or " " line: ${line}`);
    }
  }
  if (changes.length === 0) throw invalid("The patch changes no file.");
  return changes;
}

/** A bare empty line before a header only sets it apart; anywhere else it is an empty line of the file. */
function isSpacing(lines: readonly string[], index: number): boolean {
  return /^(\*\*\* |@@)/.test(lines[index + 1] ?? "@@");
}

function extendUpdate(update: Change & { kind: "Update" }, line: string): boolean {
  if (line.startsWith("*** Move to:")) {
    update.moveTo = line.slice("*** Move to:".length).trim();
    return true;
  }
  let hunk = update.hunks.at(-1);
  if (!hunk || (line.startsWith("@@") && hunk.lines.length > 0)) {
    hunk = { anchors: [], lines: [], atEnd: false };
    update.hunks.push(hunk);
  }
  if (line.trimEnd() === "*** End of File") hunk.atEnd = true;
  // Line numbers in the style of a unified diff name no line to look for.
  else if (/^@@\s*(-\d.*@@.*)?$/.test(line)) return true;
  else if (line.startsWith("@@")) hunk.anchors.push(line.slice(2).trim());
  else if (/^([ +-]|$)/.test(line)) hunk.lines.push({ mark: line[0] ?? " ", text: line.slice(1) });
  else return false;
  return true;
}

function invalid(message: string): OpenClawError {
  return new OpenClawError("invalid_patch", message);
}
