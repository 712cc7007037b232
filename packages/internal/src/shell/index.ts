import { type Command, parse, type SyntaxNode, type Word } from "unbash";

/** On some texts the parser's time grows with the square of their length. */
const MAX_CHARS = 16_000;
/** The parser takes `a[…]<(…)` for one word, as Bash does, but does not say what is in it. */
const HIDES_SYNTAX = /^\w+\[.*[\s`()<>|&;]/s;

/** One program with its arguments. What the words expand to is for the caller to judge. */
export interface SimpleCommand {
  name: Word;
  args: Word[];
  redirects: Command["redirects"];
  /** Its pipeline starts with `time` or `!`. */
  prefixed: boolean;
}

/**
 * The commands of a line that only joins them with pipes, `&&`, `||` and the like. Anything else gives undefined:
 * assignment, control flow, or syntax we do not know.
 */
export function simpleCommandsOf(line: string): SimpleCommand[] | undefined {
  if (line.length > MAX_CHARS) return undefined;
  const found: SimpleCommand[] = [];

  function visit(node: SyntaxNode, prefixed: boolean): boolean {
    if (node.type === "Script" || node.type === "AndOr")
      return node.commands.every((inner) => visit(inner, prefixed));
    if (node.type === "Pipeline") {
      const hasPrefix = prefixed || node.prefixes.length > 0;
      // A bare `time` has no command to carry the mark.
      return node.commands.length > 0 && node.commands.every((inner) => visit(inner, hasPrefix));
    }
    if (node.type === "Statement") return visit(node.command, prefixed);
    if (node.type !== "Command" || !node.name || node.prefix.length > 0) return false;
    const args = node.args.filter((arg) => arg.type === "Word");
    found.push({ name: node.name, args, redirects: node.redirects, prefixed });
    return args.length === node.args.length && ![node.name, ...args].some(hidesSyntax);
  }
  const script = parse(line);
  return !script.errors?.length && visit(script, false) ? found : undefined;
}

export function hidesSyntax({ text }: Word): boolean {
  return HIDES_SYNTAX.test(text);
}

export { type Footprint, footprintOf } from "./footprint.js";
