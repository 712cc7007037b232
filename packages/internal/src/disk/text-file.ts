import { readFileSync, statSync } from "node:fs";
import { decodeText, NOT_UTF8 } from "../decode.js";

const MIB = 1024 * 1024;

/** A file's text without its BOM, or why it cannot be used, as a clause that starts with "it". */
export type TextFile = { path: string; text: string } | { path: string; problem: string };

/** The one reader for files that people edit. Undefined when there is no such file. */
export function readTextFile(path: string, maxMib = 2): TextFile | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) return { path, problem: "it is not a regular file" };
    if (stats.size > maxMib * MIB) return { path, problem: `it is larger than ${maxMib} MiB; shorten it` };
    const text = decodeText(readFileSync(path));
    return text === undefined ? { path, problem: NOT_UTF8 } : { path, text };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    const cause = code === "EACCES" ? "permission is denied; check its owner and mode" : code;
    return { path, problem: `it cannot be read (${cause})` };
  }
}

/** Like `readTextFile`, for a caller that cannot go on without the file. The error names it. */
export function requireText(path: string, maxMib?: number): string {
  const file = readTextFile(path, maxMib) ?? { problem: "it does not exist" };
  if ("text" in file) return file.text;
  throw new Error(`Cannot use ${path}: ${file.problem}.`);
}
