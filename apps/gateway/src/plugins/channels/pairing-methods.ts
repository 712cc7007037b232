import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { method } from "../../plugin.js";
import { configuredAccounts, connect, kindOf } from "./accounts.js";
import type { Context } from "./config.js";

const channel = z.string().toLowerCase().optional();

// biome-ignore lint/suspicious/noExplicitAny: typed clients take this for the name they asked for, which `string` would break.
type ChannelName = any;

export const methods = {
  "pairing.list": method("pairing", { channel }, async ({ channel: name }, context: Context) => {
    const channel: ChannelName = (await kindOf(context, name)).id;
    const { pairingOf } = await import("./work.js");
    const { pending, paired } = await pairingOf(context).read(channel);
    const requests = pending.map((one) => ({ ...one, createdAt: new Date(one.createdAt).toISOString() }));
    return { channel, requests, paired };
  }),

  /** With no `role`, the sender becomes the owner if the channel has none yet, and otherwise a guest. */
  "pairing.approve": method(
    "admin",
    { channel, code: z.string(), role: z.enum(["owner", "guest"]).optional() },
    async ({ channel: name, code, role }, context: Context) => {
      const channel: ChannelName = (await kindOf(context, name)).id;
      const { directChat, pairingOf, peopleOn, postAndWait, wordingIn } = await import("./work.js");
      const { owners } = await peopleOn(context, channel);
      const named = (await context.settings()).commands?.ownerAllowFrom;
      const isFirst = owners.length === 0 && !named?.length;
      const paired = await pairingOf(context).approve(channel, code, role ?? (isFirst ? "owner" : "guest"));
      const accounts = configuredAccounts(context, await context.config.current());
      const account = accounts.find((one) => one.channel === channel && one.accountId === paired.accountId);
      // They are in whether or not they can be told.
      const address = await (account && connect(account))
        ?.then((connection) => account && directChat(account, connection, paired.id))
        .catch(() => undefined);
      if (address) {
        const text = (await wordingIn(context, address)).notice("You are in. Send your message again.");
        await postAndWait(context, `paired:${code.toUpperCase()}`, { address, text });
      }
      return { channel, ...paired };
    },
  ),

  "pairing.revoke": method(
    "admin",
    { channel, id: z.string() },
    async ({ channel: name, id }, context: Context) => {
      const channel: ChannelName = (await kindOf(context, name)).id;
      const { pairingOf, peopleOn } = await import("./work.js");
      await pairingOf(context).revoke(channel, id);
      if ((await peopleOn(context, channel)).owners.includes(id))
        throw new OpenClawError(
          "still_owner",
          `The pairing is gone, but the config also names ${id}. Remove it there.`,
        );
      return { channel, id };
    },
  ),
};
