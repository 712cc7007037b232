import { callsOf, type Entry, type ToolCall, textOf } from "@openclaw/core";
import { wording } from "./language.js";
import { styledMarkdown } from "./markdown.js";
import { paint } from "./output.js";
import { clip } from "./table.js";

/** An entry as a person reads it, or undefined for bookkeeping. A streamed reply's text is not repeated. */
export function describeEntry(entry: Entry, { streamed }: { streamed: boolean }): string | undefined {
  const width = (process.stdout.columns || 100) - 4;
  switch (entry.type) {
    case "user":
      return `${paint("cyan", "›")} ${textOf(entry.content)}`;
    case "assistant": {
      const calls = callsOf(entry.content).map((call) =>
        paint("dim", `● ${clip(describeCall(call), width)}`),
      );
      return (
        [streamed ? "" : styledMarkdown(textOf(entry.content)), ...calls].filter(Boolean).join("\n") ||
        undefined
      );
    }
    case "tool_result":
      return paint(
        entry.isError ? "red" : "dim",
        `  ⎿ ${clip(resultText(textOf(entry.content), entry.isError), width) || "(no output)"}`,
      );
    case "context":
      return entry.digests ? undefined : paint("dim", entry.text);
    case "notice":
      return paint("yellow", `! ${wording().notice(entry.text)}`);
    case "checkpoint":
      return paint("dim", entry.summary ? "── summarised ──" : "── reset ──");
    case "turn_ended":
      return (
        entry.error &&
        paint(
          entry.status === "aborted" ? "dim" : "red",
          wording().error(entry.error.code, entry.error.message),
        )
      );
    default:
      return undefined;
  }
}

function describeCall({ name, arguments: args }: ToolCall): string {
  const main = args.command ?? args.path ?? args.file_path ?? args.query ?? args.url;
  return `${name} ${typeof main === "string" ? main : JSON.stringify(args)}`;
}

function resultText(text: string, isError: boolean): string {
  try {
    return isError ? String(JSON.parse(text).error ?? text) : text;
  } catch {
    return text;
  }
}
