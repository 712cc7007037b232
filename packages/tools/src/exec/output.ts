import { shorten } from "@openclaw/internal";

const KEPT = 200_000;
const SHOWN = 30_000;

/** A command's output in bounded memory: the latest part, and how much went before it. */
export class Output {
  #text = "";
  #dropped = 0;
  #seen = 0;

  add(text: string): void {
    this.#text += text;
    if (this.#text.length < 2 * KEPT) return;
    const kept = this.#text.slice(-KEPT).replace(/^[\uDC00-\uDFFF]/, "");
    this.#dropped += this.#text.length - kept.length;
    this.#text = kept;
  }

  /** What came since the last time. */
  take(): string {
    const from = this.#seen - this.#dropped;
    this.#seen = this.#dropped + this.#text.length;
    return lost(-from) + shorten(this.#text.slice(Math.max(0, from)), SHOWN);
  }

  /** Stored lines, counted from 0. Without an offset, the last ones. */
  lines(offset: number | undefined, limit: number): string {
    const lines = this.#text.replace(/\n$/, "").split("\n");
    const start = offset ?? Math.max(0, lines.length - limit);
    const shown = lines.slice(start, start + limit);
    const note =
      shown.length < lines.length
        ? `\n[${shown.length} of ${lines.length} lines, from offset ${start}.]`
        : "";
    return lost(this.#dropped) + shorten(shown.join("\n"), SHOWN) + note;
  }
}

function lost(count: number): string {
  return count > 0 ? `[… ${count} earlier characters left out …]\n` : "";
}
