import {
  type Content,
  jsonResult,
  OpenClawError,
  type Scope,
  type Tool,
  type ToolResult,
  textContent,
} from "@openclaw/core";
import { isRecord, recordOf, valueAt } from "@openclaw/internal";
import type { AgentParts } from "../../../plugin.js";
import { pluginTool } from "../contain.js";
import type { Watch } from "../watch.js";
import { agentContext, type Fields } from "./hooks.js";
import { mismatch } from "./json-schema.js";

export interface RegisteredTool {
  /** A tool, or a function of the session that gives none, one or several. */
  given: unknown;
  optional: boolean;
}

export async function toolsOf(
  registered: readonly RegisteredTool[],
  parts: AgentParts,
  scope: Scope,
  watch: Watch,
): Promise<Tool[]> {
  const { agent, loaded } = parts;
  const context = {
    ...agentContext(scope, agent.workspace),
    ...{ config: loaded.value, agentDir: agent.agentDir, messageChannel: scope.origin.channel },
    ...{ senderIsOwner: scope.origin.sender === "owner", sandboxed: false },
  };
  const allowed = [loaded.value, agent].flatMap((place) =>
    ["allow", "alsoAllow"].flatMap((key) => valueAt(place, ["tools", key])),
  );
  const tools: Tool[] = [];
  for (const { given, optional } of registered) {
    const made =
      typeof given === "function" ? await watch.attempt("making a tool", () => given(context)) : given;
    for (const one of [made].flat().filter(isRecord)) {
      if (optional && ![one.name, watch.id, "group:plugins"].some((name) => allowed.includes(name))) continue;
      const tool = pluginTool(toolOf(one), watch);
      if (tool) tools.push(tool);
    }
  }
  return tools;
}

/** The format has no traits, so each tool is the owner's alone and counts as having outside effects. */
function toolOf(given: Fields): Tool {
  const schema = { type: "object", properties: {}, ...recordOf(given.parameters ?? given.inputSchema) };
  const parameters = JSON.parse(JSON.stringify(schema));
  return {
    name: String(given.name ?? ""),
    description: String(given.description ?? given.label ?? ""),
    parameters,
    effects: "outside",
    parse(raw) {
      const problem = mismatch(parameters, raw);
      if (problem) throw new OpenClawError("invalid_arguments", `Invalid arguments: ${problem}`);
      return raw;
    },
    async run(args, { callId, signal }) {
      if (typeof given.execute !== "function")
        throw new Error("The plugin gave this tool no execute function.");
      return resultOf(await given.execute(callId, structuredClone(args), signal, () => {}));
    },
  };
}

/** It goes into the transcript, so nothing but JSON is kept of it. */
function resultOf(returned: unknown): ToolResult {
  if (typeof returned === "string") return { content: textContent(returned) };
  const value: unknown = JSON.parse(JSON.stringify(returned) ?? "null");
  const { content, details, isError } = recordOf(value);
  if (typeof content !== "string" && !Array.isArray(content)) return jsonResult(value);
  return { content: [content].flat().flatMap(blockOf), details, isError: isError === true };
}

function blockOf(block: unknown): Content {
  const { type, text, data, mimeType } = recordOf(block);
  if (type === "image" && typeof data === "string" && typeof mimeType === "string")
    return [{ type, data, mimeType }];
  return textContent(
    typeof text === "string" ? text : typeof block === "string" ? block : JSON.stringify(block),
  );
}
