import { OpenClawError } from "@openclaw/core";
import * as z from "zod";
import { method } from "./method.js";

const channel = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["telegram"]))
  .default("telegram");

export const methods = {
  "pairing.list": method("pairing", { channel }, async ({ channel }, host) => {
    const { pairingOf } = await import("../channels/index.js");
    const { pending, paired } = await pairingOf(host).read(channel);
    const requests = pending.map((one) => ({ ...one, createdAt: new Date(one.createdAt).toISOString() }));
    return { channel, requests, paired };
  }),

  /** With no `role`, the sender becomes the owner if the channel has none yet, and otherwise a guest. */
  "pairing.approve": method(
    "admin",
    { channel, code: z.string(), role: z.enum(["owner", "guest"]).optional() },
    async ({ channel, code, role }, host) => {
      const { pairingOf, peopleOn, postAndWait } = await import("../channels/index.js");
      const { owners } = await peopleOn(host, channel);
      const named = (await host.config.current()).config.commands?.ownerAllowFrom;
      const isFirst = owners.length === 0 && !named?.length;
      const paired = await pairingOf(host).approve(channel, code, role ?? (isFirst ? "owner" : "guest"));
      const address = { channel, accountId: paired.accountId, to: paired.id };
      const text = "You are in. Send your message again.";
      await postAndWait(host, `paired:${code.toUpperCase()}`, { address, text });
      return { channel, ...paired };
    },
  ),

  "pairing.revoke": method("admin", { channel, id: z.string() }, async ({ channel, id }, host) => {
    const { pairingOf, peopleOn } = await import("../channels/index.js");
    await pairingOf(host).revoke(channel, id);
    if ((await peopleOn(host, channel)).owners.includes(id))
      throw new OpenClawError(
        "still_owner",
        `The pairing is gone, but the config also names ${id}. Remove it there.`,
      );
    return { channel, id };
  }),
};
