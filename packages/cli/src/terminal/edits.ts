import type { ToolCall } from "@openclaw/core";
import { counted } from "@openclaw/internal";
import { structuredPatch } from "diff";
import { shownCall } from "../acp/tool-calls.js";
import { paintDiff } from "./diff.js";
import { paint } from "./output.js";

const MAX_LINES = 40;
const MAX_LINE_CHARS = 300;
/** Comparing takes the square of this. Past it, all of the old text is shown as replaced. */
const MAX_EDITS = 500;

/** What a call to a file tool changed, as a diff. Empty for any other call. */
export function describeEdits(call: ToolCall): string {
  const edits = (shownCall(call, "", false).content ?? []).filter((part) => part.type === "diff");
  const lines = edits.flatMap(({ path, oldText, newText }, index) => [
    // The line of any other call has named its file.
    ...(call.name === "apply_patch" ? [`@@ ${path}`] : index > 0 ? ["@@"] : []),
    ...changedLines(oldText ?? "", newText),
  ]);
  if (lines.length === 0) return "";
  const shown = lines
    .slice(0, MAX_LINES)
    .map((line) => line.replace(new RegExp(`^(.{${MAX_LINE_CHARS}}).+`, "su"), "$1…"));
  const more = lines.length - shown.length;
  return paintDiff(shown.join("\n")) + (more > 0 ? paint("dim", `\n  … ${counted(more, "more line")}`) : "");
}

function changedLines(before: string, after: string): string[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const ended = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", ended(old), ended(now), "", "", {
    context: 2,
    maxEditLength: MAX_EDITS,
  });
  if (!patch) return [...old.map((line) => `-${line}`), ...now.map((line) => `+${line}`)];
  return patch.hunks.flatMap(({ lines }, index) => (index > 0 ? ["@@", ...lines] : lines));
}

function linesOf(text: string): string[] {
  return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}
