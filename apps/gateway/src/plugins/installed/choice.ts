import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expandPath } from "@openclaw/fs-storage";
import { valueAt } from "@openclaw/internal";
import { isWithin } from "@openclaw/internal/disk";
import type { LoadedConfig } from "../../plugin.js";
import type { Context } from "./config.js";
import { type Found, pluginsAt, pluginsIn } from "./discover.js";

export function extensionsDir({ paths }: Context): string {
  return join(paths.stateDir, "extensions");
}

export function loadPaths(context: Context, loaded: LoadedConfig): string[] {
  const { home, configFile } = context.paths;
  return (context.settingsIn(loaded).plugins?.load?.paths ?? []).map((path) =>
    expandPath(path, home, dirname(configFile)),
  );
}

/** Of several with one id, the first counts. */
export function findAll(context: Context, loaded: LoadedConfig): Found[] {
  const all = [...loadPaths(context, loaded).flatMap(pluginsAt), ...pluginsIn(extensionsDir(context))];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** Says that the owner enabled a plugin here. It is a file because OpenClaw refuses a config with keys of ours. */
export function consentFile(context: Context, id: string): string {
  return join(extensionsDir(context), ".enabled", id);
}

export function consentedAt(context: Context, id: string): number | undefined {
  return statSync(consentFile(context, id), { throwIfNoEntry: false })?.mtimeMs;
}

/** Undefined for a plugin that is to run. */
export function whyOff(
  context: Context,
  loaded: LoadedConfig,
  id: string,
): { reason: string; waits?: true } | undefined {
  const { enabled, allow = [], deny = [], entries } = context.settingsIn(loaded).plugins ?? {};
  if (enabled === false) return { reason: "plugins.enabled is false." };
  if (deny.includes(id)) return { reason: "It is in plugins.deny." };
  if (allow.length > 0 && !allow.includes(id)) return { reason: "It is not in plugins.allow." };
  if (entries?.[id]?.enabled === false) return { reason: "" };
  const { meta, wizard } = loaded.config;
  if ((!valueAt(meta, ["lastTouchedVersion"]) && !wizard) || consentedAt(context, id)) return undefined;
  return {
    reason: `OpenClaw wrote this config, so it stays off until you run \`openclaw plugins enable ${id}\`.`,
    waits: true,
  };
}

/** An agent can write in its workspace, and code from there would give it the owner's rights. */
export async function workspaceFault(
  context: Context,
  { path, entries }: Found,
): Promise<string | undefined> {
  const real = (place: string): string => (existsSync(place) ? realpathSync(place) : place);
  const own = real(extensionsDir(context));
  const stateDir = real(context.paths.stateDir);
  for (const { workspace } of (await context.agents.roster()).agents) {
    const root = real(workspace);
    // A workspace such as the home has the state directory in it, which agents are kept out of.
    const isKeptOut = (place: string): boolean =>
      root !== stateDir && isWithin(root, stateDir) && isWithin(stateDir, own) && isWithin(own, place);
    const places = [join(real(dirname(path)), path.slice(dirname(path).length)), real(path), ...entries];
    if (places.some((place) => isWithin(root, place) && !isKeptOut(place)))
      return `It lies in the workspace ${workspace}, where an agent can write. \`openclaw plugins install ${path}\` makes a copy that can run.`;
  }
  return undefined;
}
