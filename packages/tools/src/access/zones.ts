import { join, resolve } from "node:path";
import { isPrivate, type Scope } from "@openclaw/core";
import { foldName } from "@openclaw/internal";
import { expandHome, isWithin, keyStoresIn } from "@openclaw/internal/disk";
import type { Files } from "../files/files.js";
import type { BuiltinOptions } from "../options.js";
import { locate } from "./paths.js";
import type { Reach } from "./reach.js";
import { signInOf } from "./sign-ins.js";

/** What may be done at and under a real path. Where zones nest, the innermost decides. */
export interface Zone {
  path: string;
  access: "write" | "read" | "none";
  /** The path that the model is told, which may lead here through links. */
  alias?: string;
  /** Set when it comes from a grant. */
  isGranted?: boolean;
  /** A real folder that is shown here, in place of what is on the disk. */
  source?: string;
}

const WORKSPACE_ACCESS = { rw: "write", ro: "read", none: "none" } as const;

export function zoneAt(zones: readonly Zone[], path: string): Zone | undefined {
  // A ban has to hold on a disk that ignores letter case; a grant must not spread on one that does not.
  const around = zones.filter((zone) =>
    zone.access === "none" ? isWithin(foldName(zone.path), foldName(path)) : isWithin(zone.path, path),
  );
  const rank = (zone: Zone): number => foldName(zone.path).length * 2 + Number(zone.access === "none");
  return around.sort((a, b) => rank(b) - rank(a))[0];
}

/** The one map of what an agent can reach. The file tools and the sandbox both enforce it. */
export async function zonesFor(
  options: BuiltinOptions,
  files: Files,
  scope: Scope,
  reach: Reach,
): Promise<Zone[]> {
  const { home, stateDir, agentId } = options;
  const sandbox = options.config.sandbox?.mode === "off" ? undefined : options.config.sandbox;
  // A loop of links leads nowhere, and one that the agent made must not disable every tool.
  const follow = (path: string): Promise<string> => locate(files, path).catch(() => resolve(path));
  const real = (paths: readonly string[]): Promise<string[]> => Promise.all(paths.map(follow));
  const workspace = await locate(files, options.workspace);
  const agents = join(stateDir, "agents");

  const state = await real([stateDir]);
  const secrets = [
    // Two agents that the owner gave the same workspace do share it.
    ...(await real(options.hidden)).filter((path) => path !== workspace),
    ...(await real([agents, join(agents, agentId, "sessions"), join(agents, agentId, "agent")])),
    ...(await real(keyStoresIn(home))),
    ...reach.programs.flatMap((program) => signInOf(program, options)).map(({ path }) => path),
    ...(isPrivate(scope.origin) ? [] : await real(await memoryPaths(files, workspace))),
  ].filter((path) => !state.includes(path));

  const zones: Zone[] = [
    {
      path: workspace,
      alias: resolve(options.workspace),
      access: WORKSPACE_ACCESS[sandbox?.workspaceAccess ?? "rw"],
    },
    ...[...state, ...new Set(secrets)].map((path): Zone => ({ path, access: "none" })),
    ...reach.folders.map(({ path, mode }): Zone => ({ path, access: mode, isGranted: true })),
  ];
  const named = [
    ...(await options.skills(scope)).folders,
    ...(sandbox?.readable ?? []).map((path) => expandHome(path, home)),
  ].map((path) => resolve(workspace, path));
  const readable = await Promise.all(
    named.map(async (alias): Promise<Zone> => ({ path: await follow(alias), alias, access: "read" })),
  );
  const workshop = join(state[0] ?? stateDir, "agents", agentId, "agent", "workshop-skills");
  // A skill folder may be a link that the agent made, so it opens nothing that is someone's secret.
  const harmless = readable.filter(({ path }) => {
    const zone = zoneAt(zones, path);
    // Skills that the agent drafted lie among its private files.
    if (isWithin(workshop, path)) return true;
    return !zone || (state.includes(zone.path) && path !== zone.path);
  });
  return [...zones, ...harmless];
}

async function memoryPaths(files: Files, workspace: string): Promise<string[]> {
  const stored = (await files.inspect(workspace)) ? await files.list(workspace) : [];
  const names = ["MEMORY.md", "memory", ...stored.filter((name) => /^memory(\.md)?$/i.test(name))];
  return names.map((name) => join(workspace, name));
}
