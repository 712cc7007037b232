import { type Markup, renderAs } from "@openclaw/channels/markup";
import { paint } from "./output.js";

const MARK = /[*_~`[\\]/;
const BREAK = /[\s。，、]/;
const STILL_OPEN = /`|[*~]\S|(?<![\p{L}\p{N}])_\S|\[[^\]]*$|\]\([^)]*$/u;
/** A mark that stays open for this long is shown as it was written. */
const MAX_HELD_CHARS = 400;

const STYLES = {
  strong: "bold",
  em: "italic",
  del: "strikethrough",
  code: "cyan",
  pre: "cyan",
  quote: "dim",
  link: "underline",
} as const;

/** A link always shows where it leads. */
const PLAIN: Markup = {
  around: ({ kind, detail }) => ["", kind === "link" ? ` (${detail})` : ""],
  escape: (text) => text,
};

const STYLED: Markup = {
  ...PLAIN,
  around(tag) {
    const [open = "", close = ""] = paint(STYLES[tag.kind], "|").split("|");
    return [open, close + PLAIN.around(tag)[1]];
  },
};

const CODE_IN_BRACES: Markup = {
  around: ({ kind }) => (kind === "code" ? ["{", "}"] : ["", ""]),
  escape: (text) => text.replace(/[{}]/g, "."),
};

/** The dots around it keep a piece of a line from being read as a list or a heading, and keep its spaces. */
function render(markup: Markup, text: string, before = " "): string {
  return renderAs(markup, `. ${before}${text} .`, Number.POSITIVE_INFINITY)
    .join("")
    .slice(2 + before.length, -2);
}

export const styledInline = (text: string): string => render(STYLED, text);
export const plainInline = (text: string): string => render(PLAIN, text);

/** The words of one line. They pass at once, except from a mark such as `**` until it is closed. */
export class InlineStream {
  #held = "";
  /** The part of the current word that has been shown. */
  #word = "";
  #isAddress = false;

  push(char: string): string {
    if (!this.#held && (this.#isAddress || !MARK.test(char))) {
      this.#word = BREAK.test(char) ? "" : this.#word.slice(-2) + char;
      this.#isAddress = this.#word === "://" || (this.#isAddress && this.#word !== "");
      return char;
    }
    this.#held += char;
    return this.#held.length >= MAX_HELD_CHARS || (BREAK.test(char) && this.#isClosed()) ? this.end() : "";
  }

  end(): string {
    const text = this.#held && render(STYLED, this.#held, this.#before());
    this.#held = "";
    this.#word = "";
    this.#isAddress = false;
    return text;
  }

  #isClosed(): boolean {
    const left = render(CODE_IN_BRACES, this.#held, this.#before()).replace(/\{[^}]*\}/g, ".");
    return !STILL_OPEN.test(this.#before() + left);
  }

  /** Whether a mark opens a style depends on the kind of character before it. */
  #before(): string {
    if (!this.#word) return " ";
    return /[\p{L}\p{N}]$/u.exec(this.#word)?.[0] ?? ",";
  }
}
