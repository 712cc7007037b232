import { Lexer, Parser, parse } from "yaml";
import { MAX_DEPTH, TOO_DEEP } from "../nesting.js";

/** The parser's stack holds the document, and the scalar being read, besides the collections. */
const BESIDES_COLLECTIONS = 2;

/** Whether YAML nests past the limit. It stops reading there, and builds no value. */
export function isYamlTooDeep(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH + BESIDES_COLLECTIONS) return true;
  }
  return false;
}

export function parseYaml(text: string, { uniqueKeys = true } = {}): unknown {
  if (isYamlTooDeep(text)) throw new SyntaxError(TOO_DEEP);
  return parse(text, { logLevel: "error", uniqueKeys });
}
