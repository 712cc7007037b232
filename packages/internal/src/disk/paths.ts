import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { namesLike } from "../names.js";

export function expandHome(path: string, home: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}

/** Whether a path is the folder, or lies in it. No link is followed. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Where an absolute path leads, following links for as much of it as exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** A path under `root` as it is spelt on the disk, for as much of it as exists. Throws if a name is ambiguous. */
export function storedPath(root: string, path: string): string {
  return relative(root, join(root, path))
    .split(sep)
    .reduce((folder, name) => {
      const exact = join(folder, name);
      if (!existsSync(folder) || !statSync(folder).isDirectory()) return exact;
      if (lstatSync(exact, { throwIfNoEntry: false })) return exact;
      const alike = namesLike(name, readdirSync(folder));
      if (alike.length > 1) throw new Error(`it could be ${alike.join(" or ")}; keep one of them`);
      return join(folder, alike[0] ?? name);
    }, root);
}
