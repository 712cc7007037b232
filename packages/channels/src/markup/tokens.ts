import { type Emphasis, mayStrikeOut, unspacedEmphasis } from "@openclaw/internal";
import { getDefaults, Lexer, type Token, Tokenizer, type Tokens, type TokensList } from "marked";

const MAX_CHARS = 32_000;
const MAX_MARKS = 300;
const MAX_DEPTH = 12;
const MAX_NESTED_LINES = 300;

/**
 * `marked` reads on to the end of a paragraph for each mark that is not closed, and again for each level of
 * nesting and line of a list item. A model that is stuck in a loop writes just that, so past these bounds
 * the text stays plain.
 */
class BoundedLexer extends Lexer {
  #depth = 0;

  override blockTokens(text: string, tokens: Token[] = [], clipped?: boolean): TokensList {
    const isLongAndNested =
      this.#depth > 0 && text.split("\n", MAX_NESTED_LINES + 1).length > MAX_NESTED_LINES;
    if (this.#depth >= MAX_DEPTH || isLongAndNested) tokens.push({ type: "html", raw: text });
    else {
      this.#depth++;
      super.blockTokens(text, tokens, clipped);
      this.#depth--;
    }
    return tokens as TokensList;
  }

  override inlineTokens(text: string, tokens: Token[] = []): Token[] {
    if ((text.match(/[*_~`[<]/g) ?? []).length <= MAX_MARKS) return super.inlineTokens(text, tokens);
    tokens.push({ type: "html", raw: text });
    return tokens;
  }
}

class CjkTokenizer extends Tokenizer {
  override del(source: string, masked: string, before?: string): Tokens.Del | undefined {
    if (!mayStrikeOut(source)) return undefined;
    return this.#unspaced("del", source, before) ?? super.del(source, masked, before);
  }

  override emStrong(source: string, masked: string, before?: string): Tokens.Em | Tokens.Strong | undefined {
    return (
      this.#unspaced("strong", source, before) ??
      this.#unspaced("em", source, before) ??
      super.emStrong(source, masked, before)
    );
  }

  #unspaced<Type extends Emphasis>(
    type: Type,
    source: string,
    before = "",
  ): { type: Type; raw: string; text: string; tokens: Token[] } | undefined {
    const found = unspacedEmphasis(type, source, before);
    return found && { type, ...found, tokens: this.lexer.inlineTokens(found.text) };
  }
}

/** Text that is past a bound comes back as an `html` token, which is shown as it was written. */
export function tokensOf(markdown: string): Token[] {
  if (markdown.length > MAX_CHARS) return [{ type: "html", raw: markdown }];
  return new BoundedLexer({ ...getDefaults(), tokenizer: new CjkTokenizer() }).lex(markdown);
}
