import { type Command, parse, type SyntaxNode, type Word, type WordPart } from "unbash";

/** What a command line can be seen to use. */
export interface CommandUse {
  /** The words of each program it starts. */
  programs: string[][];
  redirects: string[];
  variables: string[];
}

/** On some texts the parser's time grows with the square of their length. */
const MAX_CHARS = 16_000;
/** The parser takes `a[…]<(…)` for one word, as Bash does, but does not say what is in it. */
const HIDES_SYNTAX = /^\w+\[.*[\s`()<>|&;]/s;

/** Undefined when the line does more than can be read off it: substitution, assignment or control flow. */
export function readCommandLine(line: string): CommandUse | undefined {
  if (line.length > MAX_CHARS) return undefined;
  const use: CommandUse = { programs: [], redirects: [], variables: [] };

  function isPlain(part: WordPart): boolean {
    if (part.type === "DoubleQuoted") return part.parts.every(isPlain);
    if (part.type === "Literal" || part.type === "SingleQuoted") return true;
    // Brackets are reported whole, and the shell expands what is between them.
    if (part.type === "Glob") return !/[$`(]/.test(part.text);
    const [, bare, braced] = /^\$(?:(\w+)|\{(\w+)\})$/.exec(part.text) ?? [];
    const name = bare ?? braced;
    if (name) use.variables.push(name);
    return name !== undefined;
  }
  const isReadable = (word: Word): boolean =>
    !HIDES_SYNTAX.test(word.text) && (word.parts ?? []).every(isPlain);

  function command({ name, prefix, args, redirects }: Command): boolean {
    const words = args.filter((arg) => arg.type === "Word");
    if (!name || prefix.length > 0 || words.length < args.length || ![name, ...words].every(isReadable))
      return false;
    use.programs.push([name, ...words].map(({ value }) => value));
    return redirects.every((redirect) => {
      if (redirect.type !== "Redirect" || !redirect.target || !isReadable(redirect.target)) return false;
      const { value } = redirect.target;
      if (value !== "/dev/null" && !(redirect.operator === ">&" && /^[12]$/.test(value)))
        use.redirects.push(value);
      return true;
    });
  }

  function visit(node: SyntaxNode): boolean {
    if (node.type === "Script" || node.type === "AndOr" || node.type === "Pipeline")
      return node.commands.every(visit);
    if (node.type === "Statement") return visit(node.command);
    return node.type === "Command" && command(node);
  }
  const script = parse(line);
  return !script.errors?.length && visit(script) ? use : undefined;
}
