import type { Target } from "@openclaw/core";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam } from "../../plugin.js";

/** `key` may also be a session's id, since people copy either one from a listing. */
export const sessionParam = { ...agentParam, key: z.string().default("main") };

export async function targetOf(
  { agentId, key }: { agentId?: string | undefined; key: string },
  context: PluginContext,
): Promise<Target> {
  const { sessions } = context.runtime;
  const byKey = await context.agents.target({ agentId, sessionKey: key });
  if (key.includes(":") || (await sessions.find(byKey))) return byKey;
  for (const id of agentId ? [byKey.agentId] : await context.agents.ids(undefined)) {
    const found = await sessions.require({ agentId: id, sessionId: key }).catch(() => undefined);
    if (found) return { agentId: id, sessionId: found.sessionId };
  }
  return byKey;
}
