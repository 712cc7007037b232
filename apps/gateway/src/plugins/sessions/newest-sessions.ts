import type { ListedSession } from "@openclaw/core";
import type { PluginContext } from "../../plugin.js";

/** At least the newest `count` of an agent's sessions since a time, and how many there are. A database may have millions. */
export async function newestSessions(
  { runtime, database }: PluginContext,
  agentId: string,
  count: number | undefined,
  since = 0,
): Promise<{ listed: ListedSession[]; total: number }> {
  const listed = (await runtime.sessions.list(agentId, count)).filter(({ updatedAt }) => updatedAt >= since);
  const mayBeCut = database && listed.length === count;
  return { listed, total: mayBeCut ? await database.countSessions(agentId, since) : listed.length };
}
