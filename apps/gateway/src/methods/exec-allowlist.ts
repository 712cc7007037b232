import { OpenClawError } from "@openclaw/core";
import { type Allowlist, execAllowlist } from "@openclaw/tools";
import * as z from "zod";
import type { Host } from "../host.js";
import { agentParam, method } from "./method.js";

const patternParams = { ...agentParam, pattern: z.string() };

export const methods = {
  "exec.allowlist.get": method("read", agentParam, async (params, host) => {
    const { agentId, allowlist } = await allowlistOf(params, host);
    return { agentId, allowlist: await allowlist.entries() };
  }),

  "exec.allowlist.add": method("admin", patternParams, async ({ pattern, ...params }, host) => {
    const { agentId, allowlist } = await allowlistOf(params, host);
    await allowlist.add([{ pattern }]);
    return { ok: true, agentId };
  }),

  "exec.allowlist.remove": method("admin", patternParams, async ({ pattern, ...params }, host) => {
    const { agentId, allowlist } = await allowlistOf(params, host);
    if (await allowlist.remove(pattern)) return { ok: true, agentId };
    throw new OpenClawError(
      "pattern_not_found",
      `"${pattern}" is not listed. See \`openclaw approvals get\`.`,
    );
  }),
};

async function allowlistOf(
  { agentId }: { agentId?: string },
  host: Host,
): Promise<{ agentId: string; allowlist: Allowlist }> {
  const { id } = (await host.agents.parts(agentId)).agent;
  return { agentId: id, allowlist: execAllowlist(host.storage.records("approvals", id), id) };
}
