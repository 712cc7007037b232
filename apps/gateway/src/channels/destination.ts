import {
  type Address,
  addressSchema,
  idsOn,
  ownersOn,
  type Paired,
  Pairing,
  tellOwnersNews,
} from "@openclaw/channels";
import { OpenClawError, type Target } from "@openclaw/core";
import type { Destination } from "../delivery.js";
import type { Host } from "../host.js";
import { configuredAccounts, connect } from "./accounts.js";

export function pairingOf(host: Host): Pairing {
  return new Pairing(host.storage.records("pairing"), host.now);
}

export async function peopleOn(host: Host, channel: string): Promise<{ owners: string[]; paired: Paired[] }> {
  const loaded = await host.config.current();
  const { paired } = await pairingOf(host).read(channel);
  const named = loaded.config.commands?.ownerAllowFrom;
  return { paired, owners: ownersOn(channel, { accounts: configuredAccounts(loaded), named, paired }) };
}

export async function recallOwnersChats(host: Host, target: Target): Promise<void> {
  const loaded = await host.config.current();
  const chats: Address[] = [];
  for (const { channel, accountId } of configuredAccounts(loaded))
    for (const to of (await peopleOn(host, channel)).owners) chats.push({ channel, accountId, to });
  await tellOwnersNews(host, loaded.config, chats, target);
}

/** Fills in what a destination leaves out. With no chat named, it is where the owner last wrote in private. */
export async function resolveAddress(host: Host, wanted: Destination): Promise<Address> {
  const name = wanted.channel?.trim().toLowerCase();
  const candidates = configuredAccounts(await host.config.current()).filter(
    ({ channel, accountId, enabled }) =>
      enabled &&
      (!name || name === "last" || name === channel) &&
      (!wanted.accountId || wanted.accountId.toLowerCase() === accountId),
  );
  const last = addressSchema.safeParse(await host.storage.records("chats").get("last")).data;
  const lastUsed = candidates.find(
    (one) => one.channel === last?.channel && one.accountId === last.accountId,
  );
  const account = (wanted.to ? undefined : lastUsed) ?? candidates[0];
  if (!account) {
    const which = [name === "last" ? undefined : name, wanted.accountId].filter(Boolean).join(" ") || "chat";
    throw nowhere(`No ${which} account is set up. \`openclaw channels add\` connects one.`);
  }
  const { channel, accountId } = account;
  await connect(host, account).catch((error: Error) => {
    throw nowhere(`${channel} (${accountId}) is off. ${error.message}`);
  });

  if (wanted.to) {
    const [id = ""] = idsOn(channel, [wanted.to]);
    const [, to, threadId] = /^(?:group:|user:)?(-?\d+|@\w+)(?::topic:(\d+))?$/.exec(id) ?? [];
    if (!to)
      throw nowhere(`"${wanted.to}" is not a chat. Give its id, such as 123456789, or a public @name.`);
    return { channel, accountId, to, threadId: wanted.threadId ?? threadId };
  }
  const { owners } = await peopleOn(host, channel);
  if (last && account === lastUsed && owners.includes(last.to)) return last;
  if (owners[0]) return { channel, accountId, to: owners[0] };
  throw nowhere(
    `The owner has no chat on ${channel} yet. Write to the bot and approve its code, or name a chat.`,
  );
}

function nowhere(message: string): OpenClawError {
  return new OpenClawError("no_channel", message);
}
