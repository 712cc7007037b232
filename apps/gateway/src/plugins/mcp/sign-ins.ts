import { join } from "node:path";
import type { PluginContext } from "../../plugin.js";

/** Among the credentials, which no tool can read and a backup leaves out unless asked. */
export function signInDirOf({ paths }: Pick<PluginContext, "paths">): string {
  return join(paths.stateDir, "credentials", "mcp");
}
