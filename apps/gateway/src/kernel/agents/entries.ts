import type { ConfigChange, KeyPath } from "@openclaw/fs-storage";
import type { Lineup } from "./agents.js";

/** Where an agent is in the config, in whichever form the file uses. Undefined if it is not there. */
export function entryPath({ loaded }: Lineup, id: string): KeyPath | undefined {
  const { list = [], entries = {} } = loaded.config.agents ?? {};
  const index = list.findIndex((entry) => entry.id.toLowerCase() === id);
  const key = Object.keys(entries).find((name) => name.toLowerCase() === id);
  return key ? ["agents", "entries", key] : index >= 0 ? ["agents", "list", index] : undefined;
}

/** Where an agent's settings go, and the changes that first make that place. The default agent stays the default. */
export function entryChange(lineup: Lineup, id: string): { path: KeyPath; changes: ConfigChange[] } {
  const existing = entryPath(lineup, id);
  if (existing) return { path: existing, changes: [] };
  const { list, entries } = lineup.loaded.config.agents ?? {};
  const { defaultId } = lineup.roster;
  const ids = [...new Set([...(entryPath(lineup, defaultId) ? [] : [defaultId]), id])];
  if (entries) {
    const changes = ids.map((each) => ({ path: ["agents", "entries", each], value: {} }));
    const keepDefault = { path: ["agents", "defaults", "systemAgent", "agentId"], value: defaultId };
    return { path: ["agents", "entries", id], changes: [...changes, keepDefault] };
  }
  const start = list?.length ?? 0;
  const changes = ids.map((each, index) => ({
    path: ["agents", "list", start + index],
    value: { id: each },
  }));
  return {
    path: ["agents", "list", start + ids.length - 1],
    changes: list ? changes : [{ path: ["agents", "list"], value: [] }, ...changes],
  };
}
