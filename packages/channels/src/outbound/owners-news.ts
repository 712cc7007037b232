import type { Runtime, Storage, Target } from "@openclaw/core";
import { boundAgent, type Routing, sessionKeyOf } from "../access/routing.js";
import type { Address } from "../channel.js";
import { Said } from "./said.js";

/**
 * For an owner who writes through another front end: tells the session what they were sent in those of their
 * chats that talk to the same session.
 */
export async function tellOwnersNews(
  { runtime: { sessions }, storage }: { runtime: Runtime; storage: Pick<Storage, "records"> },
  routing: Routing,
  chats: readonly Address[],
  target: Target,
): Promise<void> {
  const session = await sessions.open(target);
  for (const address of chats) {
    const sessionKey = sessionKeyOf(routing, address, { sender: "owner", chat: "direct" });
    if (session.sessionKey !== `agent:${session.agentId}:${sessionKey}`) continue;
    const own = await sessions.find({ agentId: boundAgent(routing, address, "direct"), sessionKey });
    if (own?.agentId === session.agentId) await new Said(storage).tell(sessions, address, session);
  }
}
