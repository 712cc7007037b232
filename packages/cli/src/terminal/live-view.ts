import type { RuntimeEvent } from "@openclaw/core";
import { describeEntry } from "./entries.js";
import { paint, write } from "./output.js";

/** Shows a session as it happens: streamed text, tool activity and notices. */
export class LiveView {
  /** The notices already shown, so that a result does not repeat them. */
  readonly notices = new Set<string>();
  #midLine = false;
  #thinking = false;

  show(event: RuntimeEvent): void {
    if (event.type === "delta" && event.kind === "thinking") {
      if (!this.#thinking) this.line(paint("dim", "thinking…"));
      this.#thinking = true;
    } else if (event.type === "delta") {
      write(event.text);
      this.#midLine = !event.text.endsWith("\n");
    } else if (event.type === "retract") this.line(paint("dim", "(The reply broke off.)"));
    else if (event.type === "entry") {
      const { entry } = event;
      if (entry.type === "notice") this.notices.add(entry.text);
      if (entry.type === "assistant") this.#thinking = false;
      if (entry.type === "assistant") this.line(undefined);
      // The person has just typed their own input, and the caller reports how the turn ended.
      const isKnown =
        entry.type === "turn_ended" ||
        (entry.type === "user" &&
          entry.from?.origin.channel === "cli" &&
          entry.from.origin.source === "user");
      const text = isKnown ? undefined : describeEntry(entry, { streamed: true });
      if (text) this.line(text);
    }
  }

  /** Ends the streamed line, if there is one, and prints a line of its own. */
  line(text: string | undefined): void {
    write((this.#midLine ? "\n" : "") + (text === undefined ? "" : `${text}\n`));
    this.#midLine = false;
  }
}
