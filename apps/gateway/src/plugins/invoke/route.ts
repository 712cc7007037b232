import { messageOf, OpenClawError, OWNER, type Tool } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import * as z from "zod";
import type { Exchange, PluginContext } from "../../plugin.js";
import { Refusal } from "../../plugin.js";

/** Over plain HTTP, a tool that runs code, changes files or starts turns would turn a leaked token into a shell. */
function isHarmless({ effects, acts = "network" }: Tool): boolean {
  return effects !== "workspace" && acts === "network";
}

const bodySchema = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
  action: z.string().optional(),
  agentId: z.string().optional(),
  sessionKey: z.string().optional(),
});

export async function handle(
  exchange: Exchange,
  context: PluginContext,
  denied: readonly string[] = [],
): Promise<void> {
  exchange.expect("POST");
  const { tool, args, action, ...where } = await exchange.readJson(bodySchema);
  const admits = (offered: Tool): boolean => isHarmless(offered) && !denied.includes(offered.name);
  const target = await context.agents.target(where);
  const result = await context.runtime
    .callTool(target, tool, action ? { action, ...args } : args, { ...OWNER, channel: "http" }, admits)
    .catch((error: unknown) => {
      if (codeOf(error) === "tool_not_found")
        throw new Refusal(404, "tool_not_found", `The tool "${tool}" is not available over HTTP.`);
      throw OpenClawError.is(error) ? error : new Refusal(400, "tool_failed", messageOf(error));
    });
  exchange.sendJson({ ok: true, result });
}
