import { ERRORS, FAMILIES, NOTICES } from "./catalogue.js";
import { HELP, REPLIES } from "./replies.js";

const HOLE = /\{(\w+)\}/;

/** A notice in Korean, or undefined when the catalogue does not have it. */
export function koreanNotice(text: string): string | undefined {
  return translate(text)?.korean;
}

/** `isWhole` says that the Korean carries over every particular of the English. */
export function translate(text: string): { korean: string; isWhole: boolean } | undefined {
  const help = Object.entries(HELP).map(([name, both]) => both.map((one) => `/${name} - ${one}`));
  for (const [english = "", korean = ""] of [...Object.values(NOTICES), ...Object.values(REPLIES), ...help]) {
    const values = valuesIn(text, english.replaceAll("{}", ""));
    if (!values) continue;
    return {
      korean: korean.replace(new RegExp(HOLE, "g"), (_, name: string) => values.get(name) ?? ""),
      isWhole: [...values].every(([name, value]) => !value || korean.includes(`{${name}}`)),
    };
  }
  return undefined;
}

/** What an error with this code means, in Korean. */
export function koreanError(code: string): string {
  return Object.hasOwn(ERRORS, code)
    ? (ERRORS[code] ?? "")
    : (FAMILIES.find(([fits]) => fits.test(code))?.[1] ?? "");
}

/** Reads from left to right and never goes back, so that a long text takes no longer than its length. */
function valuesIn(text: string, template: string): Map<string, string> | undefined {
  const [start = "", ...rest] = template.split(HOLE);
  if (!text.startsWith(start) || !text.endsWith(rest.at(-1) ?? start)) return undefined;
  const values = new Map<string, string>();
  let at = start.length;
  for (let index = 0; index < rest.length; index += 2) {
    const [name = "", next = ""] = rest.slice(index);
    const end = index + 2 === rest.length ? text.length - next.length : text.indexOf(next, at);
    if (end < at) return undefined;
    values.set(name, text.slice(at, end));
    at = end + next.length;
  }
  return at === text.length ? values : undefined;
}
