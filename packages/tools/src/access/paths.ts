import { dirname, isAbsolute, join, parse, resolve, sep } from "node:path";
import { OpenClawError } from "@openclaw/core";
import type { Files } from "../files/files.js";

const MAX_LINKS = 40;

/**
 * Where a path really leads, whether or not anything is there yet. Links are followed, dangling ones too,
 * and a name takes the Unicode form (NFC or NFD) under which it is stored.
 */
export async function locate(files: Files, path: string): Promise<string> {
  const pending = namesIn(resolve(path));
  let here = parse(resolve(path)).root;
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    // On Windows this names another stream of a file, which would be a second way to write to it.
    if (sep === "\\" && name.includes(":"))
      throw new OpenClawError("path_denied", `${path} has a colon in a name.`);
    const next = await storedAs(files, join(here, name));
    const entry = await files.inspect(next);
    if (entry?.kind !== "link") {
      here = next;
      continue;
    }
    if (++links > MAX_LINKS) throw new OpenClawError("link_loop", `${path} is a loop of symbolic links.`);
    if (isAbsolute(entry.target)) here = parse(entry.target).root;
    pending.push(...namesIn(entry.target));
  }
  return here;
}

/** Last first, and without the root, which on Windows is a name of its own. */
function namesIn(path: string): string[] {
  return path.slice(parse(path).root.length).split(sep).reverse();
}

async function storedAs(files: Files, path: string): Promise<string> {
  const { base } = parse(path);
  if (base.normalize("NFC") === base.normalize("NFD") || (await files.inspect(path))) return path;
  const folder = dirname(path);
  if ((await files.inspect(folder))?.kind !== "folder") return path;
  const twin = (await files.list(folder)).find((name) => name.normalize("NFC") === base.normalize("NFC"));
  return join(folder, twin ?? base);
}
