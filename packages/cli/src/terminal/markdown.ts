import stringWidth from "string-width";
import { InlineStream, plainInline, styledInline } from "./inline.js";
import { paint, printable, wantsColour } from "./output.js";
import { table } from "./table.js";

/** A start that does not yet tell what kind of line it is. */
const UNDECIDED = /^[\s>*+_`~\d.)-]{0,80}$/;
const SHOWN_WHOLE = /^\s*(#{1,6}(\s|$)|\||```|~~~)/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/;
const TABLE_RULE = /^[\s|:]*-[\s|:-]*$/;

/**
 * Styles Markdown while it arrives. It only ever adds to the screen, so the scrollback stays whole, and
 * the result is the same however the text was cut up. Where no colour is wanted, the text passes as it is.
 */
export class MarkdownStream {
  readonly #inline = new InlineStream();
  #start = "";
  #state: "undecided" | "whole" | "flowing" = "undecided";
  #fence: string | undefined;
  readonly #rows: string[] = [];

  push(text: string): string {
    if (!wantsColour()) return text;
    return Array.from(printable(text), (char) =>
      char === "\n" ? this.#endLine("\n") : this.#add(char),
    ).join("");
  }

  /** Gives what was held back, and is then ready for another text. */
  end(): string {
    const rest = this.#endLine("") + this.#table();
    this.#fence = undefined;
    return rest;
  }

  #add(char: string): string {
    if (this.#state === "flowing") return this.#inline.push(char);
    this.#start += char;
    if (
      this.#fence ||
      this.#state === "whole" ||
      UNDECIDED.test(this.#start) ||
      /^\s*#{1,6}$/.test(this.#start)
    )
      return "";
    this.#state = SHOWN_WHOLE.test(this.#start) ? "whole" : "flowing";
    return this.#state === "whole" ? "" : this.#table() + this.#flow(this.#start);
  }

  #flow(start: string): string {
    const [prefix = ""] = /^(?:\s*>)*\s*(?:[-*+]\s)?/.exec(start) ?? [];
    const marks = prefix.replace(/[-*+]/, "•").replaceAll(">", paint("dim", "│"));
    return marks + Array.from(start.slice(prefix.length), (char) => this.#inline.push(char)).join("");
  }

  #endLine(ending: string): string {
    const [line, state] = [this.#start, this.#state];
    this.#start = "";
    this.#state = "undecided";
    if (state === "flowing") return this.#inline.end() + ending;
    if (this.#fence || !/^\s*\|/.test(line)) return this.#table() + (line && this.#whole(line)) + ending;
    this.#rows.push(line);
    return "";
  }

  #whole(line: string): string {
    const fence = FENCE.exec(line)?.[1];
    if (this.#fence) {
      // Code is not indented or wrapped, so that it can be copied.
      if (fence !== line.trim() || !fence.startsWith(this.#fence)) return paint("cyan", line);
      this.#fence = undefined;
      return paint("dim", line);
    }
    this.#fence = fence;
    if (fence) return paint("dim", line);
    if (RULE.test(line)) return paint("dim", "─".repeat(Math.min(process.stdout.columns || 40, 40)));
    const title = /^\s*#{1,6}\s+(.*)/.exec(line)?.[1];
    return title ? paint(["bold", "underline"], plainInline(title)) : this.#flow(line) + this.#inline.end();
  }

  /** Columns can be lined up only once the last row is in. A table that is too wide stays as rows. */
  #table(): string {
    const rows = this.#rows.splice(0);
    if (rows.length === 0) return "";
    const [heads = [], , ...body] = rows.map(cellsOf);
    const isTable = TABLE_RULE.test(rows[1] ?? "") && body.every(({ length }) => length <= heads.length);
    const width = heads.reduce(
      (sum, head, column) =>
        sum +
        2 +
        body.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? "")), stringWidth(head)),
      -2,
    );
    const fits = isTable && width <= (process.stdout.columns || 100);
    return `${fits ? table(heads, body) : rows.map(styledInline).join("\n")}\n`;
  }
}

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => plainInline(cell.trim().replaceAll("\\|", "|")));
}

export function styledMarkdown(text: string): string {
  const stream = new MarkdownStream();
  return stream.push(text) + stream.end();
}
