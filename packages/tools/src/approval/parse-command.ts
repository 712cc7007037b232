import { type SimpleCommand, simpleCommandsOf } from "@openclaw/internal/shell";
import type { Redirection, Word, WordPart } from "unbash";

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
  if (/[\0-\x08\x0b-\x1f]|\\\n/.test(line)) return undefined;
  const found = simpleCommandsOf(line)?.map(invocationOf);
  return found?.length && found.every((invocation) => invocation !== undefined) ? found : undefined;
}

function invocationOf({ name, args: words, redirects, prefixed }: SimpleCommand): Invocation | undefined {
  if (prefixed || !isLiteral(name) || !redirects.every(isHarmless)) return undefined;
  if (!words.every((word) => (word.parts ?? []).every(runsNothing))) return undefined;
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
