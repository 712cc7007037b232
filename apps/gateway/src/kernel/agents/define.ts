import type { AgentDefinition, Origin, ResetRule } from "@openclaw/core";
import type { LoadedConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { Mounted } from "../plugins.js";
import type { AgentView } from "./agents.js";
import { Extensions } from "./extensions.js";
import type { AgentModels } from "./models.js";

const DEFAULT_RESET_HOUR = 4;

/** Gives the function that turns an agent's settings, and what the plugins add, into what the runtime runs. */
export function agentDefiner(
  pluginsFor: (loaded: LoadedConfig) => Promise<readonly Mounted[]>,
): (view: AgentView, models: AgentModels) => Promise<AgentDefinition> {
  const byAgent = new Map<string, Extensions>();
  return async (view, models) => {
    const active = await pluginsFor(view.loaded);
    const kept = byAgent.get(view.agent.id) ?? new Extensions();
    byAgent.set(view.agent.id, kept);
    const filters = active.flatMap(({ plugin, context }) => plugin.allowsTool?.(context.partsOf(view)) ?? []);
    return {
      ...settingsOf(view, models),
      extensions: await kept.of(view, active),
      allowsTool: (...tool) => filters.every((allows) => allows(...tool)),
      defaultAccess: "private",
    };
  };
}

function settingsOf({ loaded: { config }, agent }: AgentView, models: AgentModels): AgentDefinition {
  const { compaction = {} } = agent;
  const queue = config.messages?.queue;
  return {
    model: models.resolveLater(models.primary),
    fallbacks: models.fallbacks.map(models.resolveLater),
    resolveModel: models.resolve,
    cwd: agent.workspace,
    timeZone: agent.userTimezone,
    thinking: agent.thinkingDefault,
    timeoutMs: agent.timeoutSeconds && agent.timeoutSeconds * 1000,
    stallMs: agent.stallSeconds && agent.stallSeconds * 1000,
    maxSteps: agent.maxSteps,
    budget: agent.budget,
    compaction: {
      keepRecentTokens: compaction.keepRecentTokens,
      model: compaction.model === undefined ? undefined : models.resolveLater(compaction.model),
      remember: compaction.memoryFlush?.enabled,
    },
    queueMode: ({ channel = "" }) => queue?.byChannel?.[channel] ?? queue?.mode,
    queueCap: queue?.cap,
    resetRule: (origin) => resetRuleOf(config, origin),
    resetTriggers: config.session?.resetTriggers,
  };
}

function resetRuleOf({ session = {} }: Config, { channel = "", chat, route }: Origin): ResetRule | undefined {
  const types = route?.threadId ? ["thread"] : chat === "direct" ? ["direct", "dm"] : ["group"];
  const rule =
    session.resetByChannel?.[channel] ??
    types.map((type) => session.resetByType?.[type]).find(Boolean) ??
    session.reset;
  if (!rule || rule.mode === "none") return undefined;
  const dailyAtHour = rule.mode === "daily" ? (rule.atHour ?? DEFAULT_RESET_HOUR) : rule.atHour;
  return { dailyAtHour, idleMinutes: rule.idleMinutes };
}
