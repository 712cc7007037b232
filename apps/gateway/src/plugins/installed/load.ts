import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "@openclaw/core";
import { isRecord } from "@openclaw/internal";
import { isWithin } from "@openclaw/internal/disk";
import { type Brought, markedIn, type Plugin, provide } from "../../plugin.js";
import { SKILL_FOLDERS } from "../skills/api.js";
import { entryPath } from "./config.js";
import { contained } from "./contain.js";
import { issuesOf } from "./discover.js";
import { type Loading, mountedId } from "./loading.js";
import { importEntries } from "./modules.js";
import { Gaps } from "./peer/gaps.js";
import { checkedConfig } from "./peer/json-schema.js";
import { PeerPlugin, registerOf } from "./peer/plugin.js";
import { DEFAULT_TIMEOUT_MS, Watch } from "./watch.js";

export interface Running {
  brought: Brought;
  watch: Watch;
  /** Why nothing of it runs. */
  failure: string | undefined;
  /** The hooks of a plugin in OpenClaw's format. */
  hooks: string[];
}

/** Never rejects. In place of a plugin that fails comes one that says so in each session. */
export async function load(given: Omit<Loading, "watch">): Promise<Running> {
  const { context, found, entry } = given;
  const watch = new Watch(found.id, context.log, entry.hooks?.timeoutMs);
  const loading = { ...given, watch };
  const gaps = new Gaps(watch);
  let peer: PeerPlugin | undefined;
  try {
    if (found.fault) throw new Error(found.fault);
    const settings = checkedConfig(found, entry.config);
    const cacheDir = join(context.paths.stateDir, "cache", "plugins");
    // A short limit is meant for hooks, and the first compilation alone may take longer.
    const patienceMs = Math.max(DEFAULT_TIMEOUT_MS, entry.hooks?.timeoutMs ?? 0);
    const exported = await watch.limit(() => importEntries(found, cacheDir, gaps), patienceMs);
    if (exported.every(registerOf)) peer = new PeerPlugin(loading, gaps, settings);
    const brought = peer
      ? { plugin: await peer.register(exported), settings }
      : ownPlugin(loading, exported, settings);
    gaps.close();
    const provides = [
      ...(brought.plugin.provides ?? []),
      provide(SKILL_FOLDERS, constant(skillFolders(loading))),
    ];
    const plugin = { ...brought.plugin, id: mountedId(found.id), provides };
    return { brought: { ...brought, plugin }, watch, failure: undefined, hooks: peer?.hookNames() ?? [] };
  } catch (error) {
    const blocks = peer?.hookNames().includes("before_tool_call") ?? false;
    const advice = ` (It guards tool calls, so they are blocked until it loads or you run \`openclaw plugins disable ${found.id}\`.)`;
    const failure = messageOf(error).replace(/\nRequire stack:.*/s, "") + (blocks ? advice : "");
    const reason = `The plugin "${found.id}" did not load: ${failure}`;
    context.log("error", reason);
    return {
      brought: { plugin: standIn(found.id, reason, blocks), settings: {} },
      watch,
      failure,
      hooks: [],
    };
  }
}

function constant<T>(value: T): () => T {
  return () => value;
}

function ownPlugin(
  { context, found: { id }, watch }: Loading,
  [exported, ...more]: unknown[],
  given: unknown,
): Brought {
  if (!isRecord(exported) || typeof exported.id !== "string" || more.length > 0)
    throw new Error(
      "Its default export is neither what definePlugin gives, nor a function or an object with register.",
    );
  const plugin = exported as unknown as Plugin;
  if (!plugin.config) return { plugin: contained(plugin, watch), settings: given };
  const at = entryPath(id, "config");
  for (const { path } of markedIn(plugin.config, given, ({ secret }) => secret))
    context.config.markSecret([...at, ...path]);
  const { data: settings, error } = plugin.config.safeParse(given, { jitless: true });
  if (error) throw new Error(`${at.join(".")} is not valid: ${issuesOf(error)}.`);
  for (const key of Object.keys(given ?? {}))
    if (isRecord(settings) && !(key in settings))
      watch.note(`${at.join(".")}.${key} is unknown, and is ignored.`);
  return { plugin: contained(plugin, watch), settings };
}

function skillFolders({ found: { root, skills = [] }, watch }: Loading): string[] {
  return skills.flatMap((name) => {
    const folder = resolve(root, name);
    if (isWithin(root, folder) && existsSync(folder)) return folder;
    watch.note(`Its folder has no skills at ${name}.`);
    return [];
  });
}

function standIn(id: string, reason: string, blocks: boolean): Plugin {
  return {
    id: mountedId(id),
    extension: () => ({
      sections({ notify, origin }) {
        if (origin.sender === "owner") notify(reason);
        return [];
      },
      policy: blocks ? () => ({ kind: "deny", reason }) : undefined,
    }),
  };
}
