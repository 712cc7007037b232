import { type Extension, messageOf, type Scope } from "@openclaw/core";
import { type AgentToolsConfig, type BuiltinOptions, builtinTools, mcpTools } from "@openclaw/tools";
import { recordChange } from "../changes/recording.js";
import type { Config } from "../config/schema.js";
import type { Host } from "../host.js";
import type { Parts } from "./parts.js";

export function toolsConfigOf({ loaded, agent }: Pick<Parts, "loaded" | "agent">): AgentToolsConfig {
  return { global: withBraveKey(loaded.config), agent: agent.tools, sandbox: agent.sandbox };
}

function withBraveKey({ tools, plugins }: Config): Config["tools"] {
  const brave = plugins?.entries?.brave;
  const apiKey = brave?.config?.webSearch?.apiKey;
  if (!apiKey || brave.enabled === false) return tools;
  return { ...tools, web: { ...tools?.web, search: { apiKey, ...tools?.web?.search } } };
}

export function builtinOptionsOf(parts: Parts, skills: BuiltinOptions["skills"]): BuiltinOptions {
  const { host, loaded, agent } = parts;
  const { home, stateDir } = host.paths;
  return {
    agentId: agent.id,
    workspace: agent.workspace,
    home,
    stateDir,
    hidden: agent.hidden,
    env: loaded.env,
    config: toolsConfigOf(parts),
    approvals: host.storage.records("approvals", agent.id),
    skills,
  };
}

export function toolsOf(
  parts: Parts,
  skills: BuiltinOptions["skills"],
  previous: Extension | undefined,
): Extension {
  return builtinTools({
    ...builtinOptionsOf(parts, skills),
    previous,
    aroundChange: (path, context, change) => recordChange(parts, path, context, change),
    onBackgroundExit: (text, scope) => wake(parts.host, text, scope),
    onCutShort: () =>
      parts.host.log(
        "warn",
        "A background command was cut short. One lasts only as long as the gateway or command that started it.",
      ),
  });
}

export function mcpOf({ host, loaded: { config, env }, agent }: Parts): Extension {
  return mcpTools({
    config: config.mcp ?? {},
    cache: host.storage.records("mcp", agent.id),
    env,
    cwd: host.paths.home,
  });
}

function wake(host: Host, text: string, { agentId, sessionKey, origin }: Scope): void {
  host.runtime
    .submit({ agentId, sessionKey, text, origin: { ...origin, source: "hook" } })
    .catch((error: unknown) => host.log("warn", `Could not report a finished command: ${messageOf(error)}`));
}
