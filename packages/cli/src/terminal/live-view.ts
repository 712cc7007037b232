import { callsOf, type RuntimeEvent, type ToolCall } from "@openclaw/core";
import { describeEdits } from "./edits.js";
import { describeEntry } from "./entries.js";
import { wording } from "./language.js";
import { MarkdownStream } from "./markdown.js";
import { paint, write } from "./output.js";

/** Shows a session as it happens: streamed text, tool activity and notices. */
export class LiveView {
  /** The notices already shown, so that a result does not repeat them. */
  readonly notices = new Set<string>();
  readonly #markdown = new MarkdownStream();
  /** The calls that have no result yet. Only one that succeeds has changed anything. */
  readonly #calls = new Map<string, ToolCall>();
  #midLine = false;
  #thinking = false;

  show(event: RuntimeEvent): void {
    if (event.type === "delta" && event.kind === "thinking") {
      if (!this.#thinking) this.line(paint("dim", wording().notice("thinking…")));
      this.#thinking = true;
    } else if (event.type === "delta") this.#stream(this.#markdown.push(event.text));
    else if (event.type === "retract") this.line(paint("dim", wording().notice("(The reply broke off.)")));
    else if (event.type === "entry") {
      const { entry } = event;
      if (entry.type === "notice") this.notices.add(entry.text);
      if (entry.type === "assistant") {
        this.#thinking = false;
        this.line(undefined);
        for (const call of callsOf(entry.content)) this.#calls.set(call.id, call);
      }
      // The person has just typed their own input, and the caller reports how the turn ended.
      const isKnown =
        entry.type === "turn_ended" ||
        (entry.type === "user" &&
          entry.from?.origin.channel === "cli" &&
          entry.from.origin.source === "user");
      const text = isKnown ? undefined : describeEntry(entry, { streamed: true });
      if (text) this.line(text);
      if (entry.type === "tool_result") this.#showEdits(entry.toolCallId, entry.isError);
    }
  }

  /** Ends the streamed line, if there is one, and prints a line of its own. */
  line(text: string | undefined): void {
    this.#stream(this.#markdown.end());
    write((this.#midLine ? "\n" : "") + (text === undefined ? "" : `${text}\n`));
    this.#midLine = false;
  }

  #stream(text: string): void {
    if (!text) return;
    write(text);
    this.#midLine = !text.endsWith("\n");
  }

  #showEdits(callId: string, hasFailed: boolean): void {
    const call = this.#calls.get(callId);
    this.#calls.delete(callId);
    const diff = call && !hasFailed && describeEdits(call);
    if (diff) this.line(diff);
  }
}
