import { type AgentDefinition, type Origin, PinBoard, pins, type ResetRule } from "@openclaw/core";
import { subagents } from "@openclaw/subagents";
import { toolFilter } from "@openclaw/tools";
import { commandRecorder } from "../changes/recording.js";
import type { Config } from "../config/schema.js";
import { cronTool } from "../schedules/tool.js";
import { trialCommands } from "../trials/commands.js";
import type { KeptExtensions } from "./kept.js";
import { memoryOf } from "./memory.js";
import { modelsOf } from "./models.js";
import type { Parts } from "./parts.js";
import { seedIfNew } from "./seed.js";
import { skillsOf } from "./skills.js";
import { mcpOf, toolsOf } from "./tools.js";
import { workspaceOf } from "./workspace.js";

const DEFAULT_RESET_HOUR = 4;

/** Turns an agent's settings into what the runtime runs. This is where the packages meet. */
export async function defineAgent(parts: Parts, kept: KeptExtensions): Promise<AgentDefinition> {
  const { host, loaded, agent } = parts;
  const { config } = loaded;
  const { compaction = {} } = agent;
  const queue = config.messages?.queue;
  await seedIfNew(host, agent);
  const models = modelsOf(host, loaded, agent);
  const skills = skillsOf(parts);
  const memorySettings = [
    config.memory,
    agent.memorySearch,
    agent.workspace,
    agent.allowSymlinkTargets,
    agent.hidden,
  ];

  return {
    model: models.resolveLater(models.primary),
    fallbacks: models.fallbacks.map(models.resolveLater),
    resolveModel: models.resolve,
    extensions: [
      workspaceOf(host, agent),
      kept.after(`${agent.id}/tools`, (before) => toolsOf(parts, skills.access, before)),
      await kept.of(`${agent.id}/mcp`, [config.mcp, loaded.env], () => mcpOf(parts)),
      skills,
      await kept.of(`${agent.id}/memory`, memorySettings, () => memoryOf(parts)),
      ...(config.channels?.telegram ? [(await import("../channels/extension.js")).chatsOf(parts)] : []),
      cronTool(host),
      commandRecorder(parts),
      trialCommands(host),
      subagents({ runtime: host.runtime, family: host.family, config: agent.subagents, reach: config.tools }),
      pins(new PinBoard(host.storage.records("pins", agent.id))),
    ],
    allowsTool: toolFilter(config.tools, agent.tools, agent.sandbox),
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
