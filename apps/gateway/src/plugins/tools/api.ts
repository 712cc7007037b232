import type { Scope, ToolCall } from "@openclaw/core";
import type { BuiltinOptions, Protection, Reach, Wanted } from "@openclaw/tools";
import { type AgentView, type Port, port } from "../../plugin.js";

/** Says what stands between an agent's commands and the machine. */
export const PROTECTION: Port<(view: AgentView) => Promise<Protection>> = port("protection");

/** What an agent's tools can use besides the workspace. */
export interface ToolReach {
  of(view: AgentView, scope: Scope): Promise<Reach>;
  /** What would have to be granted for calls that were once made to work now. */
  neededBy(
    view: AgentView,
    calls: readonly Pick<ToolCall, "name" | "arguments">[],
    scope: Scope,
  ): Promise<Wanted>;
}

export const REACH: Port<ToolReach> = port("reach");

/** What an agent's built-in tools work with, for a tool that has to keep the same rules. */
export const TOOL_OPTIONS: Port<(view: AgentView) => BuiltinOptions> = port("tool options");

/** The start of the key of an input that brings a background command's output. */
export const COMMAND_NEWS = "command:";
