import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isPrivate, type Scope } from "@openclaw/core";
import { shellWord } from "@openclaw/internal";
import { expandHome, isWithin, realPath } from "@openclaw/internal/disk";
import { type Footprint, footprintOf } from "@openclaw/internal/shell";
import type { ExecArgs } from "../exec/tools.js";
import { diskFiles } from "../files/disk.js";
import type { BuiltinOptions } from "../options.js";
import {
  type GrantedFolder,
  type Places,
  type Reach,
  reachOf,
  reasonNotToGrant,
  type Wanted,
} from "./reach.js";
import { needsSignIn, signInOf } from "./sign-ins.js";
import { type Zone, zoneAt, zonesFor } from "./zones.js";

/** Commands read these as they are, and name them all the time. */
const SYSTEM = /^\/(usr|s?bin|lib\w*|etc|opt|var|nix|snap|System|Library|private|Applications)(\/|$)/;

/** The folder to grant so that a path is in reach: the nearest that exists, or a new one in the home. */
function folderFor(path: string, { home }: Pick<Places, "home">): string {
  const real = realPath(path.replace(/\/[^/]*[*?$].*/s, "") || "/");
  const parent = dirname(real);
  const stats = statSync(real, { throwIfNoEntry: false });
  if (stats?.isDirectory() || parent === real) return real;
  if (parent !== realPath(home)) return folderFor(parent, { home });
  // A new name in the home stands for a folder unless it looks like a file's.
  return stats || /\.[^/]*$/.test(real.slice(parent.length)) ? parent : real;
}

/** What to do about a path that is out of reach. It is only ever advice that can be followed. */
export function adviceOn(path: string, options: BuiltinOptions, { origin }: Scope): string {
  if (!isPrivate(origin)) return "Where others read along, only the workspace is in reach.";
  const folder = attempt(() => folderFor(path, options)) ?? path;
  const reason = reasonNotToGrant(folder, options);
  if (reason) return `${folder} cannot be granted, because ${reason}. Use the workspace or another folder.`;
  return options.grants
    ? `The owner can grant it with \`openclaw access add ${shellWord(folder)}\`, or /access add in a chat.`
    : `The owner can add ${folder} to sandbox.writable.`;
}

/** The folders that would have to be granted for some paths, leaving out those that never can be. */
function foldersWanted(
  paths: readonly string[],
  mode: GrantedFolder["mode"],
  zones: readonly Zone[],
  places: Places,
): GrantedFolder[] {
  const lacking = [...new Set(paths)].filter((path) => {
    const zone = zoneAt(zones, realPath(path));
    return !zone || (zone.access === "read" && mode === "write" && zone.isGranted);
  });
  const folders = [
    ...new Set(lacking.flatMap((path) => attempt(() => folderFor(path, places)) ?? [])),
  ].filter((folder) => !reasonNotToGrant(folder, places));
  return folders
    .filter((folder) => !folders.some((other) => other !== folder && isWithin(other, folder)))
    .map((path) => ({ path, mode }));
}

export async function wantedByFileTool(
  paths: readonly string[],
  mode: GrantedFolder["mode"],
  options: BuiltinOptions,
  context: Scope,
): Promise<Wanted> {
  const reach = await reachOf(options, context);
  const absolute = paths.map((path) =>
    resolve(reach.cwd ?? options.workspace, expandHome(path, options.home)),
  );
  const zones = await zonesFor(options, options.files ?? diskFiles, context, reach);
  return { folders: foldersWanted(absolute, mode, zones, options), programs: [] };
}

export function footprintFor(
  { command, workdir }: ExecArgs,
  options: BuiltinOptions,
  reach: Reach,
): Footprint {
  const cwd = resolve(reach.cwd ?? options.workspace, expandHome(workdir ?? ".", options.home));
  const footprint = footprintOf(command, { cwd, home: options.home });
  return { ...footprint, paths: [cwd, ...footprint.paths] };
}

export async function wantedByCommand(
  args: ExecArgs,
  options: BuiltinOptions,
  context: Scope,
): Promise<Wanted> {
  const reach = await reachOf(options, context);
  const zones = await zonesFor(options, options.files ?? diskFiles, context, reach);
  const { paths, programs, kind, writes } = footprintFor(args, options, reach);
  const { needs } = await options.skills(context);
  const searched = (options.env.PATH ?? "").split(":");
  const home = realPath(options.home);
  const named = [
    ...paths,
    ...(needs?.paths ?? []).map((path) => resolve(options.workspace, expandHome(path, options.home))),
  ]
    .filter((path) => isWithin(home, realPath(path)) || !SYSTEM.test(path))
    .filter((path) => !searched.includes(dirname(path)))
    // A folder that was granted for reading is asked for again only by a command that plainly writes.
    .filter((path) => writes || !zoneAt(zones, realPath(path)));
  return {
    folders: foldersWanted(named, kind === "reads" ? "read" : "write", zones, options),
    programs: [...new Set([...programs, ...(needs?.programs ?? [])])]
      .filter((name) => needsSignIn(name, needs?.programs.includes(name) ?? false))
      .filter((name) => !reach.programs.some((granted) => granted.name === name))
      .map((name) => ({ name }))
      .filter((program) => signInOf(program, options).length > 0),
  };
}

/** Any word of a command may look like a path, and be too long or too odd to be one. */
function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
