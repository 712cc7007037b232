import { type Command, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from "unbash";

/** On some texts the parser's time grows with the square of their length. */
const MAX_CHARS = 16_000;
/** The parser takes `a[…]<(…)` for one word, as Bash does, but does not say what is in it. */
const HIDES_SYNTAX = /^\w+\[.*[\s`()<>|&;]/s;

/** One program that a command line starts. */
export interface Invocation {
  name: string;
  /** Undefined when the shell has yet to expand one of them. */
  args: string[] | undefined;
}

/**
 * Every program of a command line, provided that starting them is all it does. Anything else gives
 * undefined: substitution, redirection to a file, assignment, control flow, or syntax we do not know.
 */
export function invocationsOf(line: string): Invocation[] | undefined {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: parser and shell could disagree on these
  if (line.length > MAX_CHARS || /[\0-\x08\x0b-\x1f]|\\\n/.test(line)) return undefined;
  const script = parse(line);
  const found: Invocation[] = [];

  function visit(node: SyntaxNode): boolean {
    if (node.type === "Script" || node.type === "AndOr") return node.commands.every(visit);
    if (node.type === "Pipeline") return node.prefixes.length === 0 && node.commands.every(visit);
    if (node.type === "Statement") return visit(node.command);
    const invocation = node.type === "Command" ? invocationOf(node) : undefined;
    if (invocation) found.push(invocation);
    return invocation !== undefined;
  }
  return !script.errors?.length && visit(script) && found.length > 0 ? found : undefined;
}

function invocationOf({ name, prefix, args, redirects }: Command): Invocation | undefined {
  if (!name || !isLiteral(name) || prefix.length > 0 || !redirects.every(isHarmless)) return undefined;
  const words = args.filter((arg) => arg.type === "Word");
  if ([name, ...words].some(({ text }) => HIDES_SYNTAX.test(text))) return undefined;
  if (words.length < args.length || !words.every((word) => (word.parts ?? []).every(runsNothing)))
    return undefined;
  return { name: name.value, args: words.every(isLiteral) ? words.map((word) => word.value) : undefined };
}

function isLiteral(word: Word): boolean {
  const literal = (part: WordPart): boolean =>
    part.type === "DoubleQuoted"
      ? part.parts.every(literal)
      : part.type === "Literal" || part.type === "SingleQuoted";
  // A tilde expands only when it is bare.
  return (word.parts ?? []).every(literal) && !(word.value.startsWith("~") && !word.text.startsWith("~"));
}

function runsNothing(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(runsNothing);
  if (part.type === "Glob") return part.kind !== "bracket";
  return part.type === "Literal" || part.type === "SingleQuoted" || part.type === "SimpleExpansion";
}

/** Only `2>&1`, `>/dev/null` and their like. */
function isHarmless(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect" || redirect.descriptor?.type === "FileDescriptorVariable") return false;
  const target = redirect.target?.text ?? "";
  return target === "/dev/null" || (redirect.operator === ">&" && /^[12]$/.test(target));
}
