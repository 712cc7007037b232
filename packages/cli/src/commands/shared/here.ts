import type { Gateway } from "../../gateway.js";
import { type TargetFlags, targetOf } from "./target.js";

export const HERE_FLAG = ["--here", "grant the current folder to the session, and work in it"] as const;

/** With `--here`, grants the current folder and gives the flags that name the session which works in it. */
export async function placed<Flags extends TargetFlags & { here?: boolean }>(
  gateway: Gateway,
  flags: Flags,
): Promise<Flags> {
  if (!flags.here) return flags;
  const { sessionKey } = await gateway.request("access.here", { ...targetOf(flags), folder: process.cwd() });
  return flags.sessionId ? flags : { ...flags, sessionKey };
}
