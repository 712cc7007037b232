import { basename, join, resolve } from "node:path";

/** What a command line seems to touch. It is a guess from the words alone, so nothing may be allowed on its strength. */
export interface Footprint {
  programs: string[];
  /** The absolute form of each word that is spelt as a path. Like those below, it may hold `*` or `?`. */
  paths: string[];
  /** Files whose content it would replace where they stand. */
  overwritten: string[];
  removed: string[];
  /** `reads` changes nothing. `moves` changes only which names there are. */
  kind: "reads" | "moves" | "anything";
  /** True if it plainly sets out to change files. */
  writes: boolean;
}

const WORD = /[;|&\n()`]|\d?[<>]+&?|(?:"[^"]*"|'[^']*'|\\.|[^\s;|&<>()`])+/gs;
const LEADS_IN = /^(do|then|else|elif|if|while|until|time|xargs|env|nohup|exec|command|!|\{|\w+=.*|-.*)$/s;
const READERS =
  /^(ls|cat|head|tail|wc|grep|du|df|stat|pwd|echo|true|false|:|cd|sleep|which|basename|dirname|diff|cmp|cut|tr|(sha\d+|md5)sum|find)$/;
const MOVERS = /^(mv|mkdir|rm|rmdir|ln|for|case|done|fi|esac|\[|test|read|\})$/;
const REWRITERS = /^(tee|truncate|shred|gzip|gunzip|bzip2|xz)$/;
const WRITERS = /^(mv|mkdir|rm|rmdir|ln|cp|touch|chmod|dd|rsync|unzip|tar)$/;

export function footprintOf(line: string, { cwd, home }: { cwd: string; home: string }): Footprint {
  const found: Footprint = {
    programs: [],
    paths: [],
    overwritten: [],
    removed: [],
    kind: "reads",
    writes: false,
  };
  let here = cwd;
  const place = (word: string): string => resolve(here, word);

  for (const { words, targets } of statementsOf(line, home)) {
    const start = words.findIndex((word) => !LEADS_IN.test(word));
    const [program = "", ...args] = start < 0 ? [] : words.slice(start);
    const name = basename(program);
    const operands = args.filter((arg) => !arg.startsWith("-")).map(place);
    const values = [...words, ...targets].map((word) => word.replace(/^[\w-]+=/, ""));
    found.paths.push(...values.filter((word) => /^(\/|\.\.(\/|$))/.test(word)).map(place));
    found.overwritten.push(...targets.map(place), ...rewrittenBy(name, operands, args, place));
    if (name) found.programs.push(name);
    if (name === "rm") found.removed.push(...operands);
    if (name === "cd") here = operands[0] ?? home;
  }
  const acts = /\s-(delete|exec|ok|fprint|fls)/.test(line);
  const isPlain = !acts && found.overwritten.length === 0;
  const only = (...kinds: RegExp[]): boolean =>
    found.programs.every((name) => kinds.some((kind) => kind.test(name)));
  // Quotes, variables and paths to programs can all hide code from so simple a reading.
  const isTransparent = !/[$`(\\=#<]|(^|[;|&\n])\s*\S*\/|\b(env|xargs|exec|command|nohup|time)\b/.test(
    line.replaceAll("$HOME", "~"),
  );
  return {
    ...found,
    kind:
      isPlain && isTransparent && only(READERS)
        ? "reads"
        : isPlain && only(READERS, MOVERS)
          ? "moves"
          : "anything",
    writes: !isPlain || found.programs.some((name) => WRITERS.test(name)),
  };
}

function rewrittenBy(
  name: string,
  operands: string[],
  args: string[],
  place: (word: string) => string,
): string[] {
  if (REWRITERS.test(name)) return operands;
  if (name === "dd") return args.filter((arg) => arg.startsWith("of=")).map((arg) => place(arg.slice(3)));
  const target = name === "cp" ? operands.at(-1) : undefined;
  return target ? [target, ...operands.slice(0, -1).map((source) => join(target, basename(source)))] : [];
}

/** Each run of words between separators, and the files that its output is sent to. */
function statementsOf(line: string, home: string): { words: string[]; targets: string[] }[] {
  const statements = [{ words: [] as string[], targets: [] as string[] }];
  let redirect: string | undefined;
  for (const [token] of line.matchAll(WORD)) {
    const current = statements.at(-1);
    const word = token
      .replace(/^([\w-]+=)?~(?=\/|$)/, (_, name = "") => name + home)
      .replace(/\$HOME\b|\$\{HOME\}/g, () => home)
      .replace(/"([^"]*)"|'([^']*)'|\\(.)/gs, "$1$2$3");
    if (/^[;|&\n()`]$/.test(token)) statements.push({ words: [], targets: [] });
    else if (/^\d?[<>]/.test(token)) redirect = token;
    else {
      const isHarmless = word === "/dev/null" || (redirect?.endsWith("&") && /^\d$/.test(word));
      if (!redirect?.includes(">")) current?.words.push(word);
      else if (!isHarmless) current?.targets.push(word);
      redirect = undefined;
    }
  }
  return statements;
}
