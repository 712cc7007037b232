import type { LoadedConfig } from "../../plugin.js";
import type { Context, Entry } from "./config.js";
import type { Found } from "./discover.js";
import type { Watch } from "./watch.js";

/** One plugin that is being loaded, with all that goes into that. */
export interface Loading {
  context: Context;
  loaded: LoadedConfig;
  found: Found;
  entry: Entry;
  watch: Watch;
}

/** The name that an installed plugin has among the built-in ones, whose place it can so never take. */
export function mountedId(id: string): string {
  return `plugin:${id}`;
}
