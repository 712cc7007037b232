import { parseReply } from "@openclaw/channels";
import { OpenClawError } from "@openclaw/core";
import type { Delivery } from "./api.js";
import type { Context } from "./config.js";
import { isOwnersChat, resolveAddress } from "./destination.js";
import { post, wordingIn } from "./post.js";

export async function deliver(context: Context, delivery: Delivery): Promise<"queued" | "silent"> {
  const address = await resolveAddress(context, delivery);
  const reply = parseReply(delivery.text);
  if (!reply.text && reply.media.length === 0) return "silent";
  // A job's failure is told in the product's words. Any other delivery is a model's.
  if (reply.text.startsWith('The job "')) reply.text = (await wordingIn(context, address)).reply(reply.text);
  const agentId = delivery.agentId ?? (await context.agent()).agent.id;
  const author = {
    agentId,
    sender: "owner",
    sessionKey: delivery.sessionKey,
    chat: (await isOwnersChat(context, address)) ? "direct" : "group",
  } as const;
  const source = { sessionKey: delivery.sessionKey };
  const { outcome } = await post(context, `deliver:${delivery.key}`, { ...reply, address, author, source });
  // A gateway logs a refusal. A command has no log, and its caller is still there to be told.
  const known = context.serving ? undefined : await outcome;
  if (known?.status === "refused") throw new OpenClawError("channel_refused", known.reason);
  return "queued";
}
