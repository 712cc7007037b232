import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@openclaw/internal/disk";
import type { Zone } from "../access/zones.js";
import type { Files } from "./files.js";

/**
 * The disk with a session's own `/tmp`, as its sandboxed commands see it. What really lies in `/tmp` stays where it is
 * if a zone is there, or if it is a folder that the session has not made.
 */
export function withOwnTmp(
  files: Files,
  tmp: string,
  zones: readonly Zone[],
): { files: Files; isOwn(path: string): boolean } {
  const topOf = (path: string): string => (dirname(path) === "/tmp" ? path : topOf(dirname(path)));
  const isInTmp = (path: string): boolean => path !== "/tmp" && isWithin("/tmp", path);
  const taken = new Set(zones.filter(({ path }) => isInTmp(path)).map(({ path }) => topOf(path)));
  const inScratch = (path: string): string => join(tmp, relative("/tmp", path));
  const isOwn = (path: string): boolean =>
    path === "/tmp" ||
    (isInTmp(path) &&
      !taken.has(topOf(path)) &&
      (existsSync(inScratch(topOf(path))) || !existsSync(topOf(path))));
  const place = (path: string): string => (isOwn(path) ? inScratch(path) : path);
  return {
    isOwn,
    files: {
      inspect: (path) => files.inspect(place(path)),
      list: (path) => files.list(place(path)),
      read: (path) => files.read(place(path)),
      write: (path, content) => files.write(place(path), content),
      remove: (path) => files.remove(place(path)),
    },
  };
}
