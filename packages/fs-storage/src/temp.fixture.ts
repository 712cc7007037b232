import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A directory with these files in it, removed when the test ends. */
export function tempDir(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "openclaw-fs-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
