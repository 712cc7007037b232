import { lstat, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { entryGuard, IGNORED, type Tree } from "./tree.js";

/** The folder that a person means by `path`, which may be the SKILL.md in it. */
export async function skillFolder(path: string): Promise<string> {
  const folder = /^skills?\.md$/i.test(basename(path)) ? dirname(path) : path;
  if ((await stat(folder).catch(() => undefined))?.isDirectory()) return folder;
  throw new OpenClawError(
    "skill_not_found",
    `${path} is not a folder. Give the folder that holds a SKILL.md.`,
  );
}

/** Links and special files are refused, unless `onLink` takes them. They are never followed. */
export async function readFolder(root: string, onLink?: (path: string) => void): Promise<Tree> {
  const tree: Tree = new Map();
  const admit = entryGuard();
  async function visit(prefix: string): Promise<void> {
    for (const name of await readdir(join(root, prefix))) {
      if (IGNORED.test(prefix + name)) continue;
      const place = join(root, prefix, name);
      const stats = await lstat(place);
      const kind = stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
      if (kind === "other" && onLink) {
        onLink(prefix + name);
        continue;
      }
      const path = admit(prefix + name, kind, kind === "file" ? stats.size : 0);
      if (kind === "folder") await visit(`${prefix}${name}/`);
      else tree.set(path, { data: await readFile(place), executable: (stats.mode & 0o100) !== 0 });
    }
  }
  await visit("");
  return tree;
}

export async function writeFolder(root: string, tree: Tree): Promise<void> {
  for (const [path, { data, executable }] of tree) {
    await mkdir(dirname(join(root, path)), { recursive: true, mode: 0o700 });
    await writeFile(join(root, path), data, { flag: "wx", mode: executable ? 0o700 : 0o600, flush: true });
  }
}
