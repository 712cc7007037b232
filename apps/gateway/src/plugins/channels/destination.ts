import {
  type Address,
  addressSchema,
  type Channel,
  idsOn,
  ownersOn,
  type Paired,
  Pairing,
  tellOwnersNews,
} from "@openclaw/channels";
import { OpenClawError, type Target } from "@openclaw/core";
import { type Configured, configuredAccounts, connect, kindOf } from "./accounts.js";
import type { Destination } from "./api.js";
import type { Context } from "./config.js";

export function pairingOf(context: Context): Pairing {
  return new Pairing(context.storage.records("pairing"), context.now);
}

export async function peopleOn(
  context: Context,
  channel: string,
): Promise<{ owners: string[]; paired: Paired[] }> {
  const loaded = await context.config.current();
  const { paired } = await pairingOf(context).read(channel);
  const named = context.settingsIn(loaded).commands?.ownerAllowFrom;
  return {
    paired,
    owners: ownersOn(channel, { accounts: configuredAccounts(context, loaded), named, paired }),
  };
}

export async function isOwnersChat(
  context: Context,
  { channel, to, person = to }: Address,
): Promise<boolean> {
  return (await peopleOn(context, channel)).owners.includes(person);
}

export async function recallOwnersChats(context: Context, target: Target): Promise<void> {
  const loaded = await context.config.current();
  const chats: Address[] = [];
  const last = addressSchema.safeParse(await context.storage.records("chats").get("last")).data;
  // What a private chat was sent is kept under its person. Only a binding can need the chat's own id.
  for (const { channel, accountId } of configuredAccounts(context, loaded))
    for (const person of (await peopleOn(context, channel)).owners) {
      const isLast = last?.channel === channel && last.accountId === accountId && last.person === person;
      chats.push({ channel, accountId, person, to: isLast ? last.to : person });
    }
  await tellOwnersNews(context, context.settingsIn(loaded), chats, target);
}

/** Fills in what a destination leaves out. With no chat named, it is where the owner last wrote in private. */
export async function resolveAddress(context: Context, wanted: Destination): Promise<Address> {
  const name = wanted.channel?.trim().toLowerCase();
  const all = configuredAccounts(context, await context.config.current());
  if (all.length === 0) throw nowhere("No chat channel is set up. `openclaw channels add` connects one.");
  const candidates = all.filter(
    ({ channel, accountId, enabled }) =>
      enabled &&
      (!name || name === "last" || name === channel) &&
      (!wanted.accountId || wanted.accountId.toLowerCase() === accountId),
  );
  const last = addressSchema.safeParse(await context.storage.records("chats").get("last")).data;
  const lastUsed = candidates.find(
    (one) => one.channel === last?.channel && one.accountId === last.accountId,
  );
  const account = (wanted.to ? undefined : lastUsed) ?? candidates[0];
  if (!account) {
    const which = [name === "last" ? undefined : name, wanted.accountId].filter(Boolean).join(" ") || "chat";
    throw nowhere(`No ${which} account is set up. \`openclaw channels add\` connects one.`);
  }
  const { channel, accountId } = account;
  const connection = await connect(account).catch((error: Error) => {
    throw nowhere(`${channel} (${accountId}) is off. ${error.message}`);
  });

  const { owners, paired } = await peopleOn(context, channel);
  if (wanted.to) {
    const { chatOf, chatHint } = await kindOf(context, channel);
    const chat = chatOf(idsOn(channel, [wanted.to])[0] ?? wanted.to.trim());
    if (!chat) throw nowhere(`"${wanted.to}" is not a chat. Give ${chatHint}.`);
    if (!("to" in chat)) return directChat(account, connection, chat.person);
    const address = { channel, accountId, ...chat, threadId: wanted.threadId ?? chat.threadId };
    // Where a private chat has an id of its own, only the app can say whose it is.
    const known = [...owners, ...paired.map(({ id }) => id), ...idsOn(channel, account.rules.allowFrom)];
    // A known person's bare id can look like a chat's.
    if (connection.directChat && known.includes(chat.to)) return directChat(account, connection, chat.to);
    for (const person of connection.directChat ? new Set(known.filter((id) => id !== "*")) : [])
      if ((await connection.directChat?.(person).catch(() => undefined)) === chat.to)
        return { ...address, person };
    return address;
  }
  if (last && account === lastUsed && owners.includes(last.person ?? last.to)) return last;
  if (owners[0]) return directChat(account, connection, owners[0]);
  throw nowhere(
    `The owner has no chat on ${channel} yet. Write to the bot and approve its code, or name a chat.`,
  );
}

/** The chat in which a bot talks to one person alone. */
export async function directChat(
  { channel, accountId }: Configured,
  connection: Channel,
  person: string,
): Promise<Address> {
  const to = await connection.directChat?.(person);
  return to === undefined ? { channel, accountId, to: person } : { channel, accountId, to, person };
}

function nowhere(message: string): OpenClawError {
  return new OpenClawError("no_channel", message);
}
