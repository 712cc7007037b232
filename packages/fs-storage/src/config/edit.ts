import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "../disk/files.js";
import { withLock } from "../disk/lock.js";
import { configText, parseConfigText } from "./document.js";
import type { KeyPath } from "./tree.js";

export interface ConfigChange {
  path: KeyPath;
  /** Undefined removes the key. */
  value: unknown;
}

/**
 * Changes some values in the config file and nothing else. `check` sees the new text first, and may throw.
 * Give changes that depend on what the file holds as a function, which is called once other writers are locked out.
 */
export async function editConfig(
  file: string,
  changes: readonly ConfigChange[] | (() => Promise<readonly ConfigChange[]>),
  check: (text: string) => Promise<void>,
): Promise<void> {
  const { splice } = await import("./splice.js");
  await withLock(dirname(file), "config-lock", async () => {
    const stored = configText(file);
    const before = stored?.trim() ? stored : "{}\n";
    await parseConfigText(before, file);
    const wanted = typeof changes === "function" ? await changes() : changes;
    const after = wanted.reduce((text, { path, value }) => splice(text, path, value), before);
    await check(after);
    // The file may be a link into a dotfiles repository, and has to stay one.
    if (after !== stored) await replaceFile(existsSync(file) ? realpathSync(file) : file, after);
  });
}

/** The line of a key in the config file, for a message about it. */
export async function configLine(text: string, path: KeyPath): Promise<number | undefined> {
  const { lineOf } = await import("./splice.js");
  try {
    return lineOf(text, path);
  } catch {
    return undefined;
  }
}
