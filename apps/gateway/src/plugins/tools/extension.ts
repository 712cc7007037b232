import { join } from "node:path";
import { type Extension, messageOf, type Scope } from "@openclaw/core";
import {
  type AgentToolsConfig,
  type BuiltinOptions,
  builtinTools,
  describeProtection,
  type Protection,
} from "@openclaw/tools";
import { GRANTS } from "../access/api.js";
import { CONTAINMENT } from "../containment/api.js";
import { READ_MEDIA } from "../media/api.js";
import { SKILL_ACCESS } from "../skills/api.js";
import { recorded } from "../undo/api.js";
import { COMMAND_NEWS } from "./api.js";
import type { Context, Parts } from "./config.js";

function configOf({ settings: { tools, plugins }, agent }: Parts): AgentToolsConfig {
  const brave = plugins?.entries?.brave;
  const apiKey = brave?.enabled !== false && brave?.config?.webSearch?.apiKey;
  const global = apiKey
    ? { ...tools, web: { ...tools?.web, search: { apiKey, ...tools?.web?.search } } }
    : tools;
  return { global, agent: agent.tools, sandbox: agent.sandbox };
}

export function builtinOptionsOf(parts: Parts): BuiltinOptions {
  const { context, loaded, agent } = parts;
  return {
    ...context.paths,
    agentId: agent.id,
    workspace: agent.workspace,
    hidden: agent.hidden,
    env: loaded.env,
    config: configOf(parts),
    approvals: context.storage.records("approvals", agent.id),
    grants: context.find(GRANTS)?.of(parts),
    containment: context.find(CONTAINMENT)?.of(parts),
    scratchDir: join(context.paths.stateDir, "cache", "sandbox", agent.id),
    readMedia: context.find(READ_MEDIA)?.(parts),
    attachment: async (id) => context.storage.attachments?.get(agent.id, id),
    skills: context.find(SKILL_ACCESS)?.(parts) ?? (async () => ({ folders: [], env: {} })),
  };
}

/** With these, what a tool writes can be undone. */
export function recordingOptionsOf(parts: Parts): BuiltinOptions {
  return { ...builtinOptionsOf(parts), aroundChange: (...change) => recorded(parts, ...change) };
}

export function toolsOf(parts: Parts, previous: Extension | undefined): Extension {
  return builtinTools({
    ...recordingOptionsOf(parts),
    previous,
    onBackgroundExit: (...news) => wake(parts.context, ...news),
    onCutShort: () =>
      parts.context.log(
        "warn",
        "A background command was cut short. One lasts only as long as the gateway or command that started it.",
      ),
  });
}

export function protectionOf(parts: Parts): Promise<Protection> {
  const { context, loaded, agent } = parts;
  return describeProtection(configOf(parts), {
    env: loaded.env,
    stateDir: context.paths.stateDir,
    agentId: agent.id,
  });
}

function wake(
  context: Context,
  text: string,
  { agentId, sessionKey, origin }: Scope,
  exposedBy?: string,
): void {
  context.runtime
    .submit({
      agentId,
      sessionKey,
      text,
      exposedBy,
      key: COMMAND_NEWS + crypto.randomUUID(),
      origin: { ...origin, source: "hook" },
    })
    .catch((error: unknown) =>
      context.log("warn", `Could not report a finished command: ${messageOf(error)}`),
    );
}
