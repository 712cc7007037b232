import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { messageOf, OpenClawError } from "@openclaw/core";
import { isRecord, isTooDeep, TOO_DEEP } from "@openclaw/internal";
import { isWithin, readTextFile } from "@openclaw/internal/disk";
import { merge, type Tree } from "./tree.js";

const MAX_INCLUDE_DEPTH = 10;

function configError(file: string, problem: string, line?: number): OpenClawError {
  return new OpenClawError("config_invalid", `${file}${line ? `, line ${line}` : ""}: ${problem}`);
}

/** The text of a config file. Undefined when there is none. */
export function configText(file: string): string | undefined {
  const found = readTextFile(file);
  if (found && "problem" in found) throw configError(file, `${found.problem}.`);
  return found?.text;
}

export async function parseConfigText(text: string, file: string): Promise<unknown> {
  if (isTooDeep(text)) throw configError(file, `${TOO_DEEP}.`);
  try {
    // Most configs are plain JSON, and then start-up need not load a JSON5 parser.
    return JSON.parse(text.trim() || "{}");
  } catch {}
  const { default: json5 } = await import("json5");
  try {
    return json5.parse(text);
  } catch (error) {
    const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
    const isBareVariable = text
      .split("\n")
      [lineNumber - 1]?.slice(columnNumber - 1)
      .startsWith("${");
    const cause = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, "");
    const advice = isBareVariable
      ? 'Put the variable in quotes, as in "${NAME}".'
      : "Correct the JSON5 there.";
    throw configError(file, `${cause} at column ${columnNumber}. ${advice}`, lineNumber);
  }
}

/** A config with each `$include` replaced by what it names, and the files that went into it. */
export async function withIncludes(
  file: string,
  text: string,
  onFile: (path: string) => void,
): Promise<{ tree: Tree; files: string[] }> {
  const files = [file];

  async function expand(node: unknown, chain: readonly string[]): Promise<unknown> {
    if (Array.isArray(node)) return Promise.all(node.map((item) => expand(item, chain)));
    if (!isRecord(node)) return node;
    const { $include, ...rest } = node;
    const own: [string, unknown][] = [];
    for (const [key, value] of Object.entries(rest)) own.push([key, await expand(value, chain)]);
    if ($include === undefined) return Object.fromEntries(own);
    let included: unknown;
    for (const name of [$include].flat()) included = merge(included, await include(name, chain));
    return own.length > 0 ? merge(included, Object.fromEntries(own)) : included;
  }

  async function include(name: unknown, chain: readonly string[]): Promise<unknown> {
    const from = chain.at(-1) ?? file;
    const refuse = (problem: string): OpenClawError =>
      configError(from, `the $include of ${JSON.stringify(name)} ${problem}.`);
    if (typeof name !== "string") throw refuse("is not a path");
    const path = resolve(dirname(from), name);
    onFile(path);
    if (!existsSync(path)) throw refuse("names a file that does not exist");
    if (!isWithin(realpathSync(dirname(file)), realpathSync(path)))
      throw refuse(`leads outside ${dirname(file)}`);
    if (chain.includes(path)) throw refuse("includes itself");
    if (chain.length > MAX_INCLUDE_DEPTH || files.length > 1000)
      throw refuse(`is nested more than ${MAX_INCLUDE_DEPTH} deep, or one of too many`);
    files.push(path);
    return expand(await parseConfigText(configText(path) ?? "", path), [...chain, path]);
  }

  const tree = await expand(await parseConfigText(text, file), [file]);
  if (!isRecord(tree)) throw configError(file, "the config has to be an object, in braces.", 1);
  return { tree, files };
}
