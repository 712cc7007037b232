import type { Origin } from "@openclaw/core";
import * as z from "zod";
import type { Address } from "./channel.js";

export const addressSchema = z.object({
  channel: z.string(),
  accountId: z.string(),
  to: z.string(),
  threadId: z.string().optional(),
  person: z.string().optional(),
  room: z.string().optional(),
});

/** Where the reply to an input goes. Undefined for one that came from no chat. */
export function addressOf({ channel, route }: Origin): Address | undefined {
  return addressSchema.safeParse({ ...route, channel }).data;
}

export function originOf(
  { channel, accountId, to, threadId, person, room }: Address,
  who: Pick<Origin, "sender" | "chat">,
  formerly?: string,
): Origin {
  const route = {
    accountId,
    to,
    ...(threadId && { threadId }),
    ...(person && { person }),
    ...(room && { room }),
    ...(formerly && { formerly }),
  };
  return { source: "user", ...who, channel, route };
}

export function chatKey({ channel, accountId, to }: Address): string {
  return `${channel}:${accountId}:${to}`;
}
