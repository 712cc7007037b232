import { join } from "node:path";
import { messageOf } from "@openclaw/core";
import { type BrowserExtension, browserTool } from "@openclaw/tools";
import { type Finding, oncePer } from "../../plugin.js";
import { TOOL_OPTIONS } from "../tools/api.js";
import type { Context, Parts } from "./config.js";

/** By agent, the browser that its turns use. */
export const offeredIn = oncePer((_: Context) => new Map<string, BrowserExtension>());

export function browserOf({ context, agent, settings }: Parts): Promise<BrowserExtension> {
  const { stateDir } = context.paths;
  return browserTool({
    settings: settings.browser ?? {},
    profileDir: join(stateDir, "credentials", "browser", agent.id),
    cacheDir: join(stateDir, "cache", "browser", agent.id),
    tools: async () => context.need(TOOL_OPTIONS)(await context.agent(agent.id)),
  });
}

export async function offer(parts: Parts): Promise<BrowserExtension> {
  const browser = await browserOf(parts);
  offeredIn(parts.context).set(parts.agent.id, browser);
  return browser;
}

export async function findingsOn(parts: Parts): Promise<Finding[]> {
  try {
    await (await browserOf(parts)).executable();
  } catch (error) {
    return [{ level: "error", message: messageOf(error) }];
  }
  if (process.getuid?.() !== 0 || parts.settings.browser?.noSandbox) return [];
  const advice = "Run as another user, or: openclaw config set browser.noSandbox true";
  return [
    { level: "error", message: "The browser does not start under root with its own sandbox on.", advice },
  ];
}
