import { hidesSyntax, type SimpleCommand, simpleCommandsOf } from "@openclaw/internal/shell";
import type { Word, WordPart } from "unbash";

/** What a command line can be seen to use. */
export interface CommandUse {
  /** The words of each program it starts. */
  programs: string[][];
  redirects: string[];
  variables: string[];
}

/** Undefined when the line does more than can be read off it: substitution, assignment or control flow. */
export function readCommandLine(line: string): CommandUse | undefined {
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
  const isReadable = (word: Word): boolean => !hidesSyntax(word) && (word.parts ?? []).every(isPlain);

  function command({ name, args, redirects }: SimpleCommand): boolean {
    if (![name, ...args].every(isReadable)) return false;
    use.programs.push([name, ...args].map(({ value }) => value));
    return redirects.every((redirect) => {
      if (redirect.type !== "Redirect" || !redirect.target || !isReadable(redirect.target)) return false;
      const { value } = redirect.target;
      if (value !== "/dev/null" && !(redirect.operator === ">&" && /^[12]$/.test(value)))
        use.redirects.push(value);
      return true;
    });
  }

  return simpleCommandsOf(line)?.every(command) ? use : undefined;
}
