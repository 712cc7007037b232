import { isTooDeep, TOO_DEEP } from "@openclaw/internal";
import { isYamlTooDeep, parseYaml } from "@openclaw/internal/yaml";
import JSON5 from "json5";
import { KEY } from "./front-matter.js";
import type { Flaw } from "./manifest.js";

interface Field {
  key: string;
  line: number;
  /** From after the colon to the next key. */
  text: string;
}

const PROSE = new Set(["name", "description"]);
const STRUCTURED = new Set(["metadata", "requires", "permissions", "os"]);
/** The YAML parser's time grows with the square of a broken text, and headers are read before each turn. */
const MAX_FIELD_CHARS = 16_000;

/** Reads each top-level key by itself, so that a fault in one spoils no other. */
export function readFields(
  header: readonly string[],
  firstLine: number,
  flaws: Flaw[],
): Record<string, unknown> {
  const values = new Map<string, unknown>();
  for (const field of splitFields(header, firstLine)) {
    const flaw = (message: string, serious = false): void =>
      void flaws.push({ line: field.line, message, serious });
    if (values.has(field.key)) flaw(`"${field.key}" is given twice. Remove one; the first counts.`);
    else if (field.text.length > MAX_FIELD_CHARS && STRUCTURED.has(field.key))
      flaw(
        `"${field.key}" has over ${MAX_FIELD_CHARS} characters, so its requirements are not checked. Shorten it.`,
        true,
      );
    else if (PROSE.has(field.key)) values.set(field.key, prose(field, flaw));
    else if (STRUCTURED.has(field.key)) values.set(field.key, structure(field, flaw));
    else values.set(field.key, unquote(field.text.replace(/\s#.*/g, "").trim()));
  }
  return Object.fromEntries(values);
}

function splitFields(header: readonly string[], firstLine: number): Field[] {
  const fields: Field[] = [];
  // Kept aside, since looking into a text that is still growing copies all of it each time.
  let opening: string | undefined;
  for (const [index, line] of header.entries()) {
    const last = fields.at(-1);
    const [lead, key] = KEY.exec(line) ?? [];
    // JSON is often written without indenting its keys.
    const inJson = opening === "{" && /^["']/.test(line);
    if (lead && key && !inJson && !line.startsWith("//", lead.length)) {
      const text = line.slice(lead.length);
      fields.push({ key: key.toLowerCase().replaceAll("_", "-"), line: firstLine + index, text });
      opening = text.trimStart()[0];
    } else if (last && !/^(#|<{7}|={7}|>{7})/.test(line)) {
      last.text += `\n${line}`;
      opening ??= line.trimStart()[0];
    }
  }
  return fields;
}

type Complain = (message: string, serious?: boolean) => void;

function prose({ key, text }: Field, flaw: Complain): string {
  const written = (key === "name" ? text.replace(/^(\s*[\w-]+)\s+# .*/, "$1") : text).trim();
  const folded = written
    .split("\n")
    .map((line) => line.trim())
    .join(" ")
    .replace(/ {2,}/g, " ");
  if (/^["'|>]/.test(written)) {
    const value = text.length > MAX_FIELD_CHARS ? undefined : attempt(() => yaml(text));
    if (typeof value === "string") return value.trim();
    flaw(`The ${key} is not valid YAML. Check its quotes and indentation.`);
    return unquote(folded.replace(/^[|>][+-]?\s*/, ""));
  }
  // Taken as written: YAML would refuse ": ", and would drop everything after " #".
  if (/:\s|\s#|^[[{`@*&!%,]/.test(written))
    flaw(`Put the ${key} in quotes: a strict YAML reader refuses or cuts it.`);
  return folded;
}

function structure({ key, text }: Field, flaw: Complain): unknown {
  const isJson = text.trimStart().startsWith("{");
  if (isJson ? isTooDeep(text) : isYamlTooDeep(text))
    return void flaw(`The requirements in "${key}" are not checked, because ${TOO_DEEP}. Flatten it.`, true);
  const value = (isJson ? attempt(() => JSON5.parse(text)) : undefined) ?? attempt(() => yaml(text));
  if (typeof value === "string" && value.trimStart().startsWith("{"))
    return structure({ key, text: value, line: 0 }, flaw);
  if (value !== undefined) return value;

  const mended = attempt(() => (isJson ? JSON5.parse(balance(text)) : yaml(quoteValues(text))));
  if (mended === undefined)
    flaw(
      `"${key}" is neither YAML nor JSON, so the requirements in it are not checked. Fix its syntax.`,
      true,
    );
  else flaw(`"${key}" has ${isJson ? "unbalanced braces" : "a tab or a value that needs quotes"}.`);
  return mended;
}

function yaml(text: string): unknown {
  return (parseYaml(`value: ${text}`, { uniqueKeys: false }) as { value: unknown }).value;
}

/** Closes what was left open, and drops whatever follows the closing brace. */
function balance(json: string): string {
  const open: string[] = [];
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g)) {
    if (token === "{" || token === "[") open.unshift(token === "{" ? "}" : "]");
    else if (token === open[0] && open.shift() && open.length === 0) return json.slice(0, index + 1);
  }
  return json + open.join("");
}

function quoteValues(text: string): string {
  return text
    .replaceAll("\t", "  ")
    .replace(
      /^( +(?:- )?[\w-]+: )([@`*].*|[^\s"'[{].*: .*)$/gm,
      (_, key, value) => key + JSON.stringify(value),
    );
}

function unquote(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}
