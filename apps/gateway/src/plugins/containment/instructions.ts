import { join, relative, resolve } from "node:path";
import { type Scope, WORKSPACE_FILES } from "@openclaw/core";
import { foldName, valueAt } from "@openclaw/internal";
import { expandHome, isWithin, realPath, storedPath } from "@openclaw/internal/disk";
import * as z from "zod";
import { SKILL_ACCESS } from "../skills/api.js";
import type { Parts } from "./config.js";

const IN_WORKSPACE = [
  ...WORKSPACE_FILES,
  "MEMORY.md",
  "memory/MEMORY.md",
  "HEARTBEAT.md",
  "skills",
  ".agents/skills",
];

/** The files and folders that instruct later sessions, whether or not they exist. */
export async function instructionsOf(parts: Parts, scope: Scope): Promise<string[]> {
  const { agent, context, loaded } = parts;
  const { home } = context.paths;
  const workspace = realPath(agent.workspace);
  const listed = (...path: string[]): string[] =>
    z.array(z.string()).safeParse(valueAt(loaded.config, path)).data ?? [];
  const elsewhere = [
    "~/.agents/skills",
    ...listed("skills", "load", "extraDirs"),
    ...listed("plugins", "load", "paths"),
  ];
  // A skill may be a link to a folder that is none of these.
  const { folders = [] } = (await context.find(SKILL_ACCESS)?.(parts)(scope)) ?? {};
  const roots = [
    ...IN_WORKSPACE.map((name) => join(workspace, name)),
    ...elsewhere.map((path) => resolve(home, expandHome(path, home))),
  ];
  return [...roots, ...folders.filter((folder) => !roots.some((root) => isWithin(root, folder)))];
}

/** Names are read in any letter case, and through links. */
export function instructs(instructions: readonly string[], real: string, { agent }: Parts): boolean {
  const workspace = realPath(agent.workspace);
  const spelt = (path: string): string =>
    isWithin(workspace, path) ? storedPath(workspace, relative(workspace, path)) : path;
  const folded = foldName(real);
  return instructions
    .flatMap((path) => [path, realPath(spelt(path))])
    .some((path) => isWithin(foldName(path), folded) || isWithin(folded, foldName(path)));
}
