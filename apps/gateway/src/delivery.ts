import type { Address } from "@openclaw/channels";
import { OpenClawError, type Origin } from "@openclaw/core";
import type { Host } from "./host.js";

/** With no `to`, the chat in which the owner last wrote in private, or else the first owner's. */
export interface Destination {
  /** `last` is the same as none. */
  channel?: string | undefined;
  to?: string | undefined;
  accountId?: string | undefined;
  threadId?: string | undefined;
}

export interface Delivery extends Destination {
  /** What a model said, with its silent tokens and directives still in it. */
  text: string;
  /** A key that was delivered in the last three days is not sent again. */
  key: string;
  /** Whose workspace `MEDIA:` lines are read from. The default agent's by default. */
  agentId?: string | undefined;
}

/** Where a delivery would go. Throws `no_channel` if nowhere, so call it before paying for a turn. */
export async function addressFor(host: Host, destination: Destination): Promise<Address> {
  if (!(await host.config.current()).config.channels?.telegram)
    throw new OpenClawError("no_channel", "No chat channel is set up. `openclaw channels add` connects one.");
  return (await import("./channels/destination.js")).resolveAddress(host, destination);
}

/** The part of an origin that makes a running gateway send the turn's reply to a chat. */
export function routeTo({ channel, accountId, to, threadId }: Address): Pick<Origin, "channel" | "route"> {
  return { channel, route: { accountId, to, ...(threadId && { threadId }) } };
}

/** Sends a model's reply to a chat. Once this resolves the reply is in the outbox, which survives restarts. */
export async function deliver(host: Host, delivery: Delivery): Promise<"queued" | "silent"> {
  const address = await addressFor(host, delivery);
  const [{ parseReply }, { post }] = await Promise.all([
    import("@openclaw/channels"),
    import("./channels/post.js"),
  ]);
  const reply = parseReply(delivery.text);
  if (!reply.text && reply.media.length === 0) return "silent";
  const { agent } = await host.agents.parts(delivery.agentId);
  const author = { agentId: agent.id, sender: "owner", chat: "direct" } as const;
  const { outcome } = await post(host, `deliver:${delivery.key}`, { ...reply, address, author });
  // A gateway logs a refusal. A command has no log, and its caller is still there to be told.
  const known = host.serving ? undefined : await outcome;
  if (known?.status === "refused") throw new OpenClawError("channel_refused", known.reason);
  return "queued";
}
