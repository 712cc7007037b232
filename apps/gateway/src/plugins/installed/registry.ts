import { statSync } from "node:fs";
import { messageOf } from "@openclaw/core";
import { type LoadedConfig, oncePer } from "../../plugin.js";
import { consentedAt, findAll, whyOff, workspaceFault } from "./choice.js";
import { type Context, entryPath } from "./config.js";
import type { Found } from "./discover.js";
import type { Running } from "./load.js";

export interface Installed extends Partial<Running> {
  found: Found;
  off?: ReturnType<typeof whyOff>;
}

const loadsOf = oncePer((_: Context) => new Map<string, { key: string; loading: Promise<Running> }>());

/** Every plugin that a config leads to. One is loaded again only when it, or its entry in the config, has changed. */
export function pluginsFor(context: Context, loaded: LoadedConfig): Promise<Installed[]> {
  return Promise.all(findAll(context, loaded).map((found) => take(context, loaded, found)));
}

async function take(context: Context, loaded: LoadedConfig, found: Found): Promise<Installed> {
  const { id, uiHints = {} } = found;
  for (const [key, { sensitive }] of Object.entries(uiHints))
    if (sensitive) context.config.markSecret(entryPath(id, "config", ...key.split(".")));
  const loads = loadsOf(context);
  const off = whyOff(context, loaded, id);
  if (off) {
    loads.delete(id);
    return { found, off };
  }
  const entry = context.settingsIn(loaded).plugins?.entries?.[id] ?? {};
  const fault = found.fault ?? (await workspaceFault(context, found).catch(messageOf));
  const stamps = found.entries.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs);
  const key = JSON.stringify([found, fault, entry, stamps, fault ?? consentedAt(context, id)]);
  const known = loads.get(id);
  const loading =
    known?.key === key
      ? known.loading
      : import("./load.js").then(({ load }) => load({ context, loaded, entry, found: { ...found, fault } }));
  loads.set(id, { key, loading });
  return { found, ...(await loading) };
}
