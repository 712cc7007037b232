import type { Target } from "@openclaw/core";
import * as z from "zod";
import type { Host } from "../host.js";
import { agentParam } from "./method.js";

/** `key` may also be a session's id, since people copy either one from a listing. */
export const sessionParam = { ...agentParam, key: z.string().default("main") };

export async function targetOf(
  { agentId, key }: { agentId?: string | undefined; key: string },
  host: Host,
): Promise<Target> {
  const { sessions } = host.runtime;
  const byKey = await host.agents.target({ agentId, sessionKey: key });
  if (key.includes(":") || (await sessions.find(byKey))) return byKey;
  for (const id of agentId ? [byKey.agentId] : await agentIdsOf(undefined, host)) {
    const found = await sessions.require({ agentId: id, sessionId: key }).catch(() => undefined);
    if (found) return { agentId: id, sessionId: found.sessionId };
  }
  return byKey;
}

/** One agent, or all of them. */
export async function agentIdsOf(agentId: string | undefined, host: Host): Promise<string[]> {
  if (agentId !== undefined) return [(await host.agents.parts(agentId)).agent.id];
  return (await host.agents.roster()).agents.map(({ id }) => id);
}
