import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { CompleterResult } from "node:readline";
import { printable } from "../terminal/output.js";

/** Those that the terminal answers itself, and those that `/help` does not list. */
const UNLISTED = ["attach", "exit", "help", "quit", "reset"];

export interface Sources {
  commands(): Promise<string[]>;
  /** The folder in which the agent looks for a relative path. */
  folder(): Promise<string>;
}

/** What Tab can make of the text before the cursor, and the end of that text which it would replace. */
export async function complete(line: string, sources: Sources): Promise<CompleterResult> {
  if (/^\/[^\s/]*$/.test(line)) {
    const names = new Set([...UNLISTED, ...(await sources.commands().catch(() => []))]);
    const found = [...names].map((name) => `/${name} `).filter((name) => name.startsWith(line));
    if (found.length > 0) return [found.filter(isHarmless).sort(), line];
  }
  const attached = /^\/attach\s+(.*)$/.exec(line)?.[1];
  const typed = attached ?? line.split(/(?<!\\)\s/).at(-1) ?? "";
  if (attached === undefined && !typed) return [[], ""];
  const folder = attached === undefined ? await sources.folder().catch(() => ".") : ".";
  return pathsFor(typed, folder, attached !== undefined && !typed.includes("\\ "));
}

async function pathsFor(typed: string, base: string, keepsSpaces: boolean): Promise<CompleterResult> {
  const cut = typed.lastIndexOf("/") + 1;
  const start = typed.slice(cut);
  const folder = resolve(
    base,
    typed
      .slice(0, cut)
      .replaceAll("\\ ", " ")
      .replace(/^~(?=\/)/, homedir),
  );
  const spelled = (name: string): string => (keepsSpaces ? name : name.replaceAll(" ", "\\ "));
  // A Mac may store Hangul as separate letters, while a keyboard gives whole syllables.
  const composed = (name: string): string => (process.platform === "darwin" ? name.normalize() : name);
  const names = (await readdir(folder).catch(() => []))
    .map(composed)
    .filter(
      (name) => spelled(name).startsWith(start) && (start || !name.startsWith(".")) && isHarmless(name),
    );
  const found = names.sort().map(async (name) => {
    const isFolder = (await stat(resolve(folder, name)).catch(() => undefined))?.isDirectory();
    return spelled(name) + (isFolder ? "/" : "");
  });
  return [await Promise.all(found), start];
}

/** The line editor prints what it is offered as it is. */
function isHarmless(name: string): boolean {
  return printable(name) === name && !/[\n\t]/.test(name);
}
