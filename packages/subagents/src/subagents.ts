import { type Extension, isPrivate, type Runtime, type Tool } from "@openclaw/core";
import type { ReachConfig, SubagentsConfig } from "./config.js";
import type { Family } from "./family.js";
import { sessionTools } from "./session-tools.js";
import { spawnTools } from "./spawn-tools.js";

export interface SubagentsOptions {
  runtime: Runtime;
  /** One for the whole runtime, since a child may be another agent. */
  family: Family;
  config?: SubagentsConfig | undefined;
  reach?: ReachConfig | undefined;
}

/** One agent's tools for delegating, and for reaching its other sessions. */
export function subagents({ runtime, family, config = {}, reach = {} }: SubagentsOptions): Extension {
  const spawning: Tool[] = config.maxSpawnDepth === 0 ? [] : spawnTools(family, config);
  const all = [...spawning, ...sessionTools(runtime, family, reach)];
  return {
    name: "subagents",
    // What other sessions hold is the owner's alone, and no business of a sub-agent.
    tools: ({ origin }) =>
      origin.sender !== "owner" ? [] : isPrivate(origin) && origin.source !== "subagent" ? all : spawning,
    turnEnded: ({ status }, { sessionKey }) => (status === "aborted" ? undefined : family.resume(sessionKey)),
    async aborted({ sessionKey }) {
      const children = await family.children(sessionKey);
      for (const child of children) await family.stop(child);
      return children.map(({ runId }) => runId);
    },
  };
}
