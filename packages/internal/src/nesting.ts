/** Code that walks a parsed value recurses, and a full stack can abort the process instead of throwing. */
export const MAX_DEPTH = 64;

export const TOO_DEEP = `it is nested more than ${MAX_DEPTH} levels deep`;

/** What ends a string or a comment, by what starts it. */
const ENDINGS = new Map([
  ['"', /\\[\s\S]|(")/g],
  ["'", /\\[\s\S]|(')/g],
  ["//", /([\n\r\u2028\u2029])/g],
  ["/*", /(\*\/)/g],
]);

/** Whether JSON or JSON5 nests past the limit. It parses nothing, so the text need not be valid. */
export function isTooDeep(text: string): boolean {
  const marks = /[[\]{}"']|\/[/*]/g;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const ending = ENDINGS.get(mark[0]);
    if (ending) marks.lastIndex = after(ending, text, marks.lastIndex);
    else depth = "[{".includes(mark[0]) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

/** `JSON.parse` for text that someone else wrote. */
export function parseJson(text: string): unknown {
  if (isTooDeep(text)) throw new SyntaxError(TOO_DEEP);
  return JSON.parse(text);
}

function after(ending: RegExp, text: string, from: number): number {
  ending.lastIndex = from;
  for (let found = ending.exec(text); found; found = ending.exec(text)) if (found[1]) return ending.lastIndex;
  return text.length;
}
