import { OpenClawError } from "../errors.js";
import type { Scope } from "../scope.js";
import { gatherOffers, type Services } from "../turn/context.js";
import { argumentsFor, checkedCall, type Gate, refusalOf, runIntercepted } from "./gate.js";
import type { CallContext, Tool, ToolResult } from "./tool.js";

/** Calls a tool for a person instead of a model. It passes the same gate, and leaves no entry in the session. */
export async function callDirectly(
  services: Services,
  scope: Scope,
  name: string,
  raw: Record<string, unknown>,
  among: (tool: Tool) => boolean = () => true,
): Promise<ToolResult> {
  const agent = await services.agent(scope.agentId);
  const tool = (await gatherOffers(agent, scope)).tools.find(
    (offered) => offered.name === name && among(offered),
  );
  if (!tool) throw new OpenClawError("tool_not_found", `Agent "${scope.agentId}" has no tool "${name}".`);
  const id = crypto.randomUUID().slice(0, 8);
  const { signal } = new AbortController();
  const context: CallContext = { ...scope, turnId: id, callId: id, signal, inputs: [], earlierCalls: [] };
  const args = await argumentsFor(agent.extensions, tool, raw, context);
  const ask: Gate["ask"] = async (question) =>
    services.approver?.({ ...question, id, resumed: false }, context);
  const refusal = await refusalOf({ ...agent, ask }, checkedCall(tool, args), context);
  if (refusal) throw new OpenClawError("tool_denied", refusal);
  return runIntercepted(agent.extensions, tool, args, context);
}
