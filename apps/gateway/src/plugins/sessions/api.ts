import type { ListedSession } from "@openclaw/core";
import { type Port, port } from "../../plugin.js";

/** At least the newest `count` of an agent's sessions, and how many there are. */
export const NEWEST_SESSIONS: Port<
  (agentId: string, count: number) => Promise<{ listed: ListedSession[]; total: number }>
> = port("newest sessions");
