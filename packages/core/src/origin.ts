import * as z from "zod";

export const originSchema = z.object({
  /** What set the input off: a person, a timer, a parent agent or a webhook. */
  source: z.enum(["user", "schedule", "subagent", "hook"]),
  sender: z.enum(["owner", "guest"]),
  chat: z.enum(["direct", "group"]),
  /** The front end it came through, such as `cli` or `telegram`. */
  channel: z.string().optional(),
  /** Whatever that front end needs in order to deliver the reply. The runtime only stores it. */
  route: z.record(z.string(), z.string()).optional(),
});

/** Who an input came from. Privacy and policy decide by this, never by a session key. */
export type Origin = z.infer<typeof originSchema>;

export const OWNER: Origin = { source: "user", sender: "owner", chat: "direct" };

/** True when only the owner can read the reply. */
export function isPrivate(origin: Origin): boolean {
  return origin.sender === "owner" && origin.chat === "direct";
}

/** True for a job, a heartbeat or a sub-agent, at which nobody is looking. */
export function isUnattended({ source }: Origin): boolean {
  return source === "schedule" || source === "subagent";
}
