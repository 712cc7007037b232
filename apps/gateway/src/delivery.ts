import type { Address } from "@openclaw/channels";
import { messageOf, OpenClawError, type Origin, type Target } from "@openclaw/core";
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
  /** The session in which it was said. */
  sessionKey?: string | undefined;
}

/** Where a delivery would go. Throws `no_channel` if nowhere, so call it before paying for a turn. */
export async function addressFor(host: Host, destination: Destination): Promise<Address> {
  if (!(await host.config.current()).config.channels?.telegram)
    throw new OpenClawError("no_channel", "No chat channel is set up. `openclaw channels add` connects one.");
  return (await import("./channels/destination.js")).resolveAddress(host, destination);
}

/** True when only an owner reads the chat. */
export async function isOwnersChat(host: Host, { channel, to }: Address): Promise<boolean> {
  const { peopleOn } = await import("./channels/destination.js");
  return (await peopleOn(host, channel)).owners.includes(to);
}

/** Comes before an input of the owner's from outside their chats, which may be about what they read there. */
export async function recallChats(host: Host, target: Target): Promise<void> {
  if (!(await host.config.current()).config.channels?.telegram) return;
  // The input itself reports what is wrong with its session, and /new has to get through.
  await (await import("./channels/destination.js"))
    .recallOwnersChats(host, target)
    .catch((error: unknown) =>
      host.log("warn", `Could not recall what a chat was sent: ${messageOf(error)}`),
    );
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
  const agentId = delivery.agentId ?? (await host.agents.parts()).agent.id;
  const author = {
    agentId,
    sender: "owner",
    chat: (await isOwnersChat(host, address)) ? "direct" : "group",
  } as const;
  const source = { sessionKey: delivery.sessionKey };
  const { outcome } = await post(host, `deliver:${delivery.key}`, { ...reply, address, author, source });
  // A gateway logs a refusal. A command has no log, and its caller is still there to be told.
  const known = host.serving ? undefined : await outcome;
  if (known?.status === "refused") throw new OpenClawError("channel_refused", known.reason);
  return "queued";
}
