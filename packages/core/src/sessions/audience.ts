import { OpenClawError } from "../errors.js";
import { isPrivate, type Origin } from "../origin.js";

/** A private session holds the owner's memory in its prompt and history, so nobody else may join it. */
export function checkAudience(audience: Origin | undefined, origin: Origin): void {
  if (!audience || !isPrivate(audience) || isPrivate(origin)) return;
  throw new OpenClawError("session_private", "This session is the owner's own. Use another session key.");
}

/** In a session that others can read, even the owner's input gets only what is fit for them. */
export function narrowed(origin: Origin, audience: Origin | undefined): Origin {
  if (!audience || isPrivate(audience)) return origin;
  return audience.chat === "group" ? { ...origin, chat: "group" } : { ...origin, sender: "guest" };
}

/** The origin that prompt and tools are chosen for. A timer firing into a conversation must not reshape it. */
export function offeredTo(origin: Origin, audience: Origin | undefined): Origin {
  return origin.source === "user" || !audience ? origin : { ...origin, source: audience.source };
}
