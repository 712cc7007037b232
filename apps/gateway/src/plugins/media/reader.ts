import { join } from "node:path";
import type { MediaReader } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { mediaReader } from "@openclaw/media";
import type { PluginContext } from "../../plugin.js";

export function cacheOf({ paths }: PluginContext, agentId: string): string {
  return join(agentHome(paths.stateDir, agentId), "cache", "documents");
}

export function readerOf(context: PluginContext, agentId: string): MediaReader {
  return mediaReader({ cacheDir: cacheOf(context, agentId) });
}
