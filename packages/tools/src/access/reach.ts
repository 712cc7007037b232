import { dirname, resolve } from "node:path";
import { type CallContext, isPrivate, type Scope, type Verdict } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { expandHome, isWithin, keyStoresIn, realPath } from "@openclaw/internal/disk";
import type { BuiltinOptions } from "../options.js";

export interface GrantedFolder {
  /** A real path. */
  path: string;
  mode: "read" | "write";
}

export interface GrantedProgram {
  name: string;
  /** Where it keeps its sign-in, beyond the usual places. */
  signIn?: readonly string[] | undefined;
}

/** What a conversation may use besides the workspace. File tools, commands, undo and the prompt all read this. */
export interface Reach {
  folders: readonly GrantedFolder[];
  programs: readonly GrantedProgram[];
  /** Each is `host`, `host:port` or `*.domain`. */
  hosts: readonly string[];
  /** The folder that relative paths start from, if that is not the workspace. */
  cwd?: string | undefined;
}

/** What a call would need in order to work. */
export type Wanted = Pick<Reach, "folders" | "programs">;

/** The owner's grants to one agent. */
export interface Grants {
  reach(scope: Scope | CallContext): Promise<Reach>;
  /** The question that asks the owner for more. */
  ask(wanted: Wanted, context: CallContext): Extract<Verdict, { kind: "ask" }>;
}

export type Places = Pick<BuiltinOptions, "home" | "stateDir" | "workspace" | "hidden">;

const NOTHING: Reach = { folders: [], programs: [], hosts: [] };

/** Guests and groups get nothing. A folder is checked each time, since a link may have taken its place. */
export async function reachOf(options: BuiltinOptions, scope: Scope): Promise<Reach> {
  if (!isPrivate(scope.origin)) return NOTHING;
  const granted = (await options.grants?.reach(scope)) ?? NOTHING;
  const configured = (options.config.sandbox?.writable ?? []).map(
    (path): GrantedFolder => ({
      path: realPath(resolve(options.workspace, expandHome(path, options.home))),
      mode: "write",
    }),
  );
  const workspace = realPath(resolve(options.workspace));
  const sound = [...configured, ...granted.folders].filter(
    ({ path }) => realPath(path) === path && !isWithin(workspace, path) && !reasonNotToGrant(path, options),
  );
  const isCovered = (folder: GrantedFolder, index: number): boolean =>
    sound.some((other, at) => {
      const isTwin = other.path === folder.path && other.mode === folder.mode;
      return isTwin
        ? at < index
        : isWithin(other.path, folder.path) && (other.mode === "write" || folder.mode === "read");
    });
  const { cwd } = granted;
  return {
    ...granted,
    folders: sound.filter((folder, index) => !isCovered(folder, index)),
    cwd:
      cwd && [workspace, ...sound.map(({ path }) => path)].some((path) => isWithin(path, cwd))
        ? cwd
        : undefined,
  };
}

/** Completes "It cannot be granted, because …" for a real path, if that is so. */
export function reasonNotToGrant(
  path: string,
  { home, stateDir, workspace, hidden }: Places,
): string | undefined {
  const liesIn = (place: string): boolean => isWithin(foldName(realPath(resolve(place))), foldName(path));
  if (dirname(path) === path) return "it is the whole disk";
  if (isWithin(foldName(path), foldName(realPath(home))))
    return "it would hand over the whole home, with its keys and settings";
  if (liesIn(workspace)) return undefined;
  if (liesIn(stateDir)) return "the state directory holds the config, the keys and every agent's sessions";
  if (keyStoresIn(home).some(liesIn))
    return "it is a key store; a program that needs it can be granted instead";
  if (hidden.some(liesIn)) return "it is private to the gateway or to another agent";
  if (["/proc", "/sys", "/dev", "/run"].some(liesIn) && !liesIn("/run/media"))
    return "it belongs to the running system";
  return ["/tmp", "/var/tmp"].some((place) => realPath(place) === path)
    ? "every program on the machine shares it"
    : undefined;
}

export function isGrantedHost(hosts: readonly string[], host: string, port: number): boolean {
  const name = host.toLowerCase().replace(/\.$/, "");
  return hosts.some((granted) =>
    [name, `${name}:${port}`].some((spelling) =>
      granted.startsWith("*.") ? spelling.endsWith(granted.slice(1)) : spelling === granted,
    ),
  );
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}
