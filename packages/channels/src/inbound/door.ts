import type { Origin } from "@openclaw/core";
import { type Admission, admit, ownersOn, roomOf, servedRoom } from "../access/admit.js";
import { Pairing } from "../access/pairing.js";
import { boundAgent, sessionKeyOf } from "../access/routing.js";
import type { Account } from "../account.js";
import type { Address, Incoming } from "../channel.js";
import type { HubOptions } from "../hub-options.js";
import { Moves, rulesAfterMove } from "../moves.js";

export interface Visit {
  address: Address;
  /** The id that its group had before it moved. */
  formerly: string | undefined;
  admission: Admission;
  isFromOwner: boolean;
  /** Whether it was said in a group that the bot takes part in. */
  isInEarshot: boolean;
  /** The session that it goes to. Throws if that session's agent does not exist. */
  target(sender: Origin["sender"]): Promise<{ agentId: string; sessionKey: string }>;
}

export async function peopleAt({ channel }: Account, hub: HubOptions): Promise<Parameters<typeof admit>[2]> {
  const { paired } = await new Pairing(hub.storage.records("pairing"), hub.now).read(channel);
  const named = (await hub.settings()).owners;
  return { paired, owners: ownersOn(channel, { accounts: hub.accounts, paired, named }) };
}

/** Decides whether a message is let in, and where to. */
export async function visitOf(account: Account, hub: HubOptions, message: Incoming): Promise<Visit> {
  const { kind: chat } = message;
  const person = chat === "direct" && message.sender.id !== message.chat.to && { person: message.sender.id };
  const address = { channel: account.channel, accountId: account.accountId, ...message.chat, ...person };
  const formerly = chat === "group" ? await new Moves(hub.storage).idOf(address, "formerly") : undefined;
  const rules = rulesAfterMove(account.rules, address.to, formerly);
  const people = await peopleAt(account, hub);
  return {
    address,
    formerly,
    admission: admit({ ...account, rules }, message, people),
    isFromOwner: people.owners.includes(message.sender.id),
    isInEarshot: chat === "group" && servedRoom(rules, address) !== undefined,
    async target(sender) {
      const settings = await hub.settings();
      const roomAgent = chat === "group" ? roomOf(rules, address)?.agentId : undefined;
      return {
        agentId: await hub.resolveAgent(
          roomAgent ?? boundAgent(settings, address, chat, formerly, message.space),
        ),
        sessionKey: sessionKeyOf(settings, { ...address, to: formerly ?? address.to }, { sender, chat }),
      };
    },
  };
}
