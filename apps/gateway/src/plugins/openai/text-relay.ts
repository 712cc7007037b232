import type { RuntimeEvent } from "@openclaw/core";

export interface TextRelay {
  hear(event: RuntimeEvent): void;
  /** Deltas from another gateway may have been lost. */
  doubt(): void;
  /** Sends whatever of the reply the stream lacks. */
  finish(reply: string): void;
}

/** A stream cannot take text back, so what follows a tool call or a broken reply starts a new paragraph. */
export function textRelay(onText: (text: string) => void): TextRelay {
  let gap = "";
  let paragraph = "";
  let inDoubt = false;

  function say(text: string): void {
    onText(gap + text);
    paragraph = (gap ? "" : paragraph) + text;
    gap = "";
  }

  return {
    hear(event) {
      const endsStep =
        event.type === "retract" || (event.type === "entry" && event.entry.type === "assistant");
      if (event.type === "delta" && event.kind === "text") {
        // After a hole, the rest comes in one piece at the end.
        if (!(inDoubt && event.remote)) say(event.text);
      } else if (paragraph && endsStep) gap = "\n\n";
    },
    doubt() {
      inDoubt = true;
    },
    finish(reply) {
      if (!inDoubt || paragraph.trim() === reply.trim()) return;
      const goesOn = reply.startsWith(paragraph);
      gap = goesOn ? "" : "\n\n";
      say(goesOn ? reply.slice(paragraph.length) : reply);
    },
  };
}
