import type { Traits } from "@openclaw/core";
import type { SandboxConfig, Selection, ToolsConfig } from "../config.js";

/** MCP tools are named `<server>__<tool>`. */
const MCP = ["*__*"];
const FS = ["read", "write", "edit", "ls", "apply_patch"];
const RUNTIME = ["exec", "process"];
const WEB = ["web_search", "web_fetch"];
const MEMORY = ["memory_*"];
const SESSIONS = ["sessions_*", "subagents", "session_status"];

const MEANINGS = new Map(
  Object.entries({
    "group:fs": FS,
    "group:runtime": RUNTIME,
    "group:web": WEB,
    "group:memory": MEMORY,
    "group:sessions": SESSIONS,
    "group:messaging": ["message"],
    "group:automation": ["cron", "gateway"],
    "group:ui": ["browser", "canvas"],
    "group:plugins": [...MCP, "group:plugins"],
    "group:openclaw": [...FS, ...RUNTIME, ...WEB, ...MEMORY, ...SESSIONS, "message", "cron", "browser"],
    "bundle-mcp": MCP,
    bash: ["exec"],
    "apply-patch": ["apply_patch"],
    automations: ["cron"],
  }),
);

const PROFILES = {
  minimal: ["session_status"],
  coding: [...FS, ...RUNTIME, ...WEB, ...SESSIONS, ...MEMORY, ...MCP, "cron", "image"],
  messaging: ["message", ...SESSIONS, ...MCP],
  full: ["*"],
};

/** A tool is matched by its name, and by the groups that it says it is in. */
export type NameFilter = (name: string, tool?: Pick<Traits, "groups">) => boolean;

/** Matches a name against patterns in which `*` stands for anything, whatever the letter case. */
export function anyOf(patterns: readonly string[]): NameFilter {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*"));
  const expression = new RegExp(`^(?:${sources.join("|")})$`, "i");
  return (name, tool) => [name, ...(tool?.groups ?? [])].some((each) => expression.test(each));
}

function listed(entries: readonly string[] = []): NameFilter {
  return anyOf(entries.flatMap((entry) => MEANINGS.get(entry.trim().toLowerCase()) ?? entry.trim()));
}

/** The tools that every one of the selections lets through. */
export function selectedBy(selections: readonly (Selection | undefined)[]): NameFilter {
  const filters = selections.map(({ profile = "full", allow = [], alsoAllow = [], deny }: Selection = {}) => {
    const inProfile = listed([...PROFILES[profile], ...alsoAllow]);
    const allowed = listed(allow.length > 0 ? [...allow, ...alsoAllow] : ["*"]);
    const denied = listed(deny);
    return (...tool: Parameters<NameFilter>) => inProfile(...tool) && allowed(...tool) && !denied(...tool);
  });
  return (...tool) => filters.every((filter) => filter(...tool));
}

/** Tells which tools an agent may have, whichever extension offers them. */
export function toolFilter(global?: ToolsConfig, agent?: ToolsConfig, sandbox?: SandboxConfig): NameFilter {
  const profile = agent?.profile ?? global?.profile;
  const sandboxed = sandbox?.mode === "all" || sandbox?.mode === "non-main";
  return selectedBy([
    { profile, alsoAllow: [...(global?.alsoAllow ?? []), ...(agent?.alsoAllow ?? [])] },
    ...[global, agent].flatMap((scope) => [
      { ...scope, profile: undefined },
      sandboxed ? scope?.sandbox?.tools : undefined,
      // The tool list is frozen while failover may change the provider, so every provider's limits apply.
      ...Object.values(scope?.byProvider ?? {}),
    ]),
  ]);
}
