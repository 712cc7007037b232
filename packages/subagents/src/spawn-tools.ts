import { defineTool, jsonResult, OpenClawError, THINKING_LEVELS, type Tool } from "@openclaw/core";
import * as z from "zod";
import { DEFAULTS, type SubagentsConfig } from "./config.js";
import type { Family } from "./family.js";

export function spawnTools(family: Family, config: SubagentsConfig): Tool[] {
  const spawn = defineTool({
    access: "owner",
    acts: "turns",
    name: "sessions_spawn",
    foresee: () => [],
    description: "Give a task to a sub-agent. Its result comes later as a message; do not poll.",
    input: z.looseObject({
      task: z.string().refine(Boolean, "Must not be empty"),
      label: z.string().optional(),
      agentId: z.string().optional(),
    }),
    async run({ task, label, agentId, ...rest }, context) {
      // Models seldom need these, so they are accepted without taking up room in every request.
      const { model, thinking, runTimeoutSeconds } = z
        .object({
          model: z.string().optional(),
          thinking: z.enum(THINKING_LEVELS).optional(),
          runTimeoutSeconds: z.number().optional(),
        })
        .parse(rest);
      const id = agentId?.toLowerCase() || context.agentId;
      if (
        ![context.agentId, ...(config.allowAgents ?? [])].some(
          (allowed) => allowed === "*" || allowed.toLowerCase() === id,
        )
      ) {
        throw new OpenClawError(
          "agent_not_allowed",
          `The agent "${id}" is not in this agent's subagents.allowAgents.`,
        );
      }
      const timeoutMs = (runTimeoutSeconds ?? config.runTimeoutSeconds ?? DEFAULTS.runTimeoutSeconds) * 1000;
      const child = await family.spawn(
        { task, label, agentId: id, model: model ?? config.model, thinking, timeoutMs },
        context,
        config,
      );
      return jsonResult({ status: "accepted", runId: child.runId, childSessionKey: child.sessionKey });
    },
  });

  const control = defineTool({
    access: "owner",
    name: "subagents",
    exposes: false,
    foresee: () => [],
    description: "Manage running sub-agents.",
    input: z.object({
      action: z.enum(["list", "kill", "steer"]),
      target: z.string().optional(),
      message: z.string().optional(),
    }),
    async run({ action, target, message }, { sessionKey, exposure }) {
      const children = await family.children(sessionKey);
      if (action === "list")
        return jsonResult(
          children.map(({ runId, label, sessionKey, task }) => ({ runId, label, sessionKey, task })),
        );
      const meant = children.filter(
        (child) =>
          target !== undefined && ["all", child.runId, child.label, child.sessionKey].includes(target),
      );
      if (meant.length === 0)
        throw new OpenClawError(
          "subagent_not_found",
          "target has to be the runId or label of a running sub-agent, or all.",
        );
      for (const child of meant)
        await (action === "kill"
          ? family.stop(child)
          : family.steer(child, message ?? "", exposure?.()?.cause));
      return jsonResult({ status: "ok", count: meant.length });
    },
  });

  return [spawn, control];
}
