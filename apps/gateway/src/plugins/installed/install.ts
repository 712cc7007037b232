import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { OpenClawError } from "@openclaw/core";
import { type ConfigChange, expandPath } from "@openclaw/fs-storage";
import type { LoadedConfig } from "../../plugin.js";
import { consentFile, extensionsDir, findAll, loadPaths, workspaceFault } from "./choice.js";
import { type Context, entryPath } from "./config.js";
import { type Found, ID, readPlugin } from "./discover.js";

const PATHS = ["plugins", "load", "paths"];

interface Wanted {
  source: string;
  cwd?: string | undefined;
  force?: boolean | undefined;
  link?: boolean | undefined;
}

/** Gives the plugin's id. Whatever was installed before stays until the new files are whole. */
export async function install(
  context: Context,
  { source, cwd, force, link }: Wanted,
  signal: AbortSignal,
): Promise<string> {
  const loaded = await context.config.inspect();
  const local = expandPath(source, context.paths.home, cwd ?? context.paths.home);
  const rivalOf = ({ id }: Found): Found | undefined =>
    findAll(context, loaded).find((other) => other.id === id);
  const refuse = (message: string): never => {
    throw new OpenClawError("plugin_invalid", `${source} was not installed. ${message}`);
  };
  if (link) {
    const found = readPlugin(local);
    const rival = rivalOf(found);
    const fault = found.fault ?? (await workspaceFault(context, found));
    if (fault) refuse(fault);
    if (rival && rival.path !== local)
      refuse(`${found.id} is installed at ${rival.path}. Uninstall that first.`);
    await enable(context, found.id, (now) =>
      rival ? [] : [{ path: PATHS, value: [...writtenPaths(context, now), local] }],
    );
    return found.id;
  }

  const home = extensionsDir(context);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(home, ".installing-"));
  try {
    const { fetchDependencies, fetchPlugin } = await import("./fetch.js");
    const fetching = { scratch, env: context.env, signal };
    const folder = await fetchPlugin(source, local, fetching);
    const found = readPlugin(folder, basename(existsSync(local) ? local : source).replace(/[.#].*/, ""));
    if (found.fault) refuse(found.fault);
    const rival = rivalOf(found);
    const isOurs = rival && dirname(rival.path) === home;
    const target = isOurs && rival.root === rival.path ? rival.path : join(home, found.id);
    if (rival && !isOurs) refuse(`${found.id} is loaded from ${rival.path}. Uninstall that first.`);
    if ((rival || existsSync(target)) && !force)
      refuse(`${found.id} is installed already. Add --force to replace it.`);
    await fetchDependencies(folder, fetching);
    await context.config.tryEdit([{ path: entryPath(found.id, "enabled"), value: true }]);
    for (const [index, old] of [target, rival?.path].entries())
      if (old && existsSync(old)) renameSync(old, join(scratch, `old-${index}`));
    renameSync(folder, target);
    await enable(context, found.id);
    return found.id;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function enable(
  context: Context,
  id: string,
  more: (loaded: LoadedConfig) => ConfigChange[] = () => [],
): Promise<void> {
  if (!ID.test(id)) throw new OpenClawError("plugin_invalid", `"${id}" cannot be the id of a plugin.`);
  await context.config.edit((loaded) => {
    const { allow = [], deny = [] } = context.settingsIn(loaded).plugins ?? {};
    return [
      ...more(loaded),
      { path: entryPath(id, "enabled"), value: true },
      ...(allow.length > 0 && !allow.includes(id)
        ? [{ path: ["plugins", "allow"], value: [...allow, id] }]
        : []),
      ...(deny.includes(id)
        ? [{ path: ["plugins", "deny"], value: deny.filter((other) => other !== id) }]
        : []),
    ];
  });
  const consent = consentFile(context, id);
  mkdirSync(dirname(consent), { recursive: true, mode: 0o700 });
  writeFileSync(consent, "", { mode: 0o600 });
  touchConfig(context);
}

/** A folder outside `extensions` is the user's own, and is only taken off the list. */
export async function uninstall(context: Context, { id, path }: Found): Promise<{ deleted: boolean }> {
  const deleted = dirname(path) === extensionsDir(context);
  await context.config.edit((loaded) => {
    const places = loadPaths(context, loaded);
    const kept = writtenPaths(context, loaded).filter((_, index) => places[index] !== path);
    if (!deleted && kept.length === places.length)
      throw new OpenClawError(
        "plugin_invalid",
        `${id} is one of the plugins in ${dirname(path)}. Move it out, or run \`openclaw plugins disable ${id}\`.`,
      );
    const entry = context.settingsIn(loaded).plugins?.entries?.[id];
    const hasSettings = entry?.config !== undefined || entry?.hooks !== undefined;
    return [
      ...(kept.length < places.length ? [{ path: PATHS, value: kept }] : []),
      ...(hasSettings
        ? [{ path: entryPath(id, "enabled"), value: false }]
        : entry
          ? [{ path: entryPath(id), value: undefined }]
          : []),
    ];
  });
  if (deleted) rmSync(path, { recursive: true, force: true });
  if (ID.test(id)) rmSync(consentFile(context, id), { force: true });
  touchConfig(context);
  return { deleted };
}

function writtenPaths(context: Context, loaded: LoadedConfig): string[] {
  return context.settingsIn(loaded).plugins?.load?.paths ?? [];
}

/** Gateways look at the plugins when the config changes, and its text may have stayed the same. */
function touchConfig({ paths: { configFile } }: Context): void {
  if (existsSync(configFile)) utimesSync(configFile, new Date(), new Date());
}
