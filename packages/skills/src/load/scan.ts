import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { messageOf } from "@openclaw/core";
import { MAX_SKILL_BYTES } from "../format/manifest.js";
import { skillFileAmong } from "../paths.js";
import type { Root } from "./sources.js";

export interface SkillProblem {
  path: string;
  reason: string;
}

export interface SkillFile {
  path: string;
  real: string;
  /** Changes whenever the file does. */
  stamp: string;
}

const MAX_DEPTH = 6;

/** Finds the skill files under a root. Synchronous, since a thousand small calls cost less that way. */
export function scan(root: Root, problems: SkillProblem[]): SkillFile[] {
  const found: SkillFile[] = [];
  const visited = new Set<string>();

  function follow(path: string): string | undefined {
    const real = realpathSync.native(path);
    if (root.admits(real)) return real;
    problems.push({
      path,
      reason: `It is a link to ${real}. To load it, add that to skills.load.allowSymlinkTargets.`,
    });
    return undefined;
  }

  function take(path: string, place: string): boolean {
    const entry = lstatSync(place, { throwIfNoEntry: false });
    if (!entry) return false;
    const real = entry.isSymbolicLink() ? follow(path) : place;
    if (!real) return true;
    const stats = real === place ? entry : statSync(real);
    if (!stats.isFile()) problems.push({ path, reason: "It is not a regular file." });
    else if (stats.size > MAX_SKILL_BYTES)
      problems.push({
        path,
        reason: `It is over ${MAX_SKILL_BYTES} bytes. Move reference text into files beside it.`,
      });
    else found.push({ path, real, stamp: `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` });
    return true;
  }

  function visit(folder: string, known: string | undefined, depth: number): void {
    try {
      const real = known ?? follow(folder);
      if (!real || visited.has(real) || (!known && !statSync(real).isDirectory())) return;
      visited.add(real);
      if (depth > 0 && take(`${folder}${sep}SKILL.md`, `${real}${sep}SKILL.md`)) return;
      const entries = readdirSync(real, { withFileTypes: true }).filter(
        ({ name }) => !/^(\.|node_modules$)/.test(name),
      );
      // In a root, `skills.md` is more likely an index of the skills than one of them.
      const file = skillFileAmong(
        entries.map(({ name }) => name).filter((name) => depth > 0 || name === "SKILL.md"),
      );
      if (file && take(folder + sep + file, real + sep + file) && depth > 0) return;

      const before = found.length + problems.length;
      for (const entry of depth < MAX_DEPTH ? entries : []) {
        if (entry.isDirectory()) visit(folder + sep + entry.name, real + sep + entry.name, depth + 1);
        else if (entry.isSymbolicLink() && entry.name !== file)
          visit(folder + sep + entry.name, undefined, depth + 1);
      }
      if (depth === 1 && found.length + problems.length === before)
        problems.push({
          path: folder,
          reason: `It holds no SKILL.md within ${MAX_DEPTH} levels. Add one, or remove the folder.`,
        });
    } catch (error) {
      problems.push({ path: folder, reason: `It cannot be read: ${messageOf(error)}` });
    }
  }

  if (existsSync(root.folder)) visit(root.folder, undefined, 0);
  else if (root.source === "openclaw-extra")
    problems.push({ path: root.folder, reason: "No such folder. Correct skills.load.extraDirs." });
  return found;
}
