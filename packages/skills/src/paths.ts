import { realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

export function expandHome(path: string, home: string): string {
  return path === "~" || path.startsWith("~/") ? home + path.slice(1) : path;
}

export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Where an absolute path leads, following links for as much of it as exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Two names that fold alike are the same to a person, and to the disk of a Mac. */
export function fold(name: string): string {
  return name.normalize().toLowerCase();
}

/** Which of a folder's files marks it as a skill, if any does. */
export function skillFileAmong(names: readonly string[]): string | undefined {
  return (
    ["SKILL.md"].find((name) => names.includes(name)) ?? names.find((name) => /^skills?\.md$/i.test(name))
  );
}
