import { OpenClawError } from "@openclaw/core";
import { type Allowlist, type AllowlistEntry, execAllowlist, inheritedAllowlist } from "@openclaw/tools";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";

const FILE = "exec-approvals.json";

const patternParams = { ...agentParam, pattern: z.string() };

export const methods = {
  "exec.allowlist.get": method("read", agentParam, async (params, context) => {
    const { agentId, allowlist } = await allowlistOf(params, context);
    const inherited = await inheritedAllowlist(context.paths.stateDir, agentId);
    const entries: (AllowlistEntry & { file?: string })[] = [
      ...(await allowlist.entries()),
      ...inherited.map((entry) => ({ ...entry, file: FILE })),
    ];
    return { agentId, allowlist: entries };
  }),

  "exec.allowlist.add": method("admin", patternParams, async ({ pattern, ...params }, context) => {
    const { agentId, allowlist } = await allowlistOf(params, context);
    await allowlist.add([{ pattern }]);
    return { ok: true, agentId };
  }),

  "exec.allowlist.remove": method("admin", patternParams, async ({ pattern, ...params }, context) => {
    const { agentId, allowlist } = await allowlistOf(params, context);
    const removed = await allowlist.remove(pattern);
    if (
      (await inheritedAllowlist(context.paths.stateDir, agentId)).some((entry) => entry.pattern === pattern)
    ) {
      throw new OpenClawError(
        "pattern_inherited",
        `"${pattern}" still runs unasked, because ${FILE} lists it. Remove it there, or from imported/${FILE} after a migration.`,
      );
    }
    if (removed) return { ok: true, agentId };
    throw new OpenClawError(
      "pattern_not_found",
      `"${pattern}" is not listed. See \`openclaw approvals get\`.`,
    );
  }),
};

async function allowlistOf(
  { agentId }: { agentId?: string },
  context: PluginContext,
): Promise<{ agentId: string; allowlist: Allowlist }> {
  const { id } = (await context.agent(agentId)).agent;
  return { agentId: id, allowlist: execAllowlist(context.storage.records("approvals", id), id) };
}
