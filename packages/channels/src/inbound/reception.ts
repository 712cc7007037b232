import { messageOf, type NewInput, OpenClawError, type Receipt } from "@openclaw/core";
import { admit, ownersOn, roomOf } from "../access/admit.js";
import { Pairing } from "../access/pairing.js";
import { boundAgent, sessionKeyOf } from "../access/routing.js";
import type { Account } from "../account.js";
import { chatKey, originOf } from "../address.js";
import { pause } from "../back-off.js";
import type { Address, Incoming, Receiver } from "../channel.js";
import type { HubOptions } from "../hub-options.js";
import { contentOf } from "./content.js";
import { type Replies, STILL_OWED } from "./replies.js";

const ROOM_WAIT_MS = 30_000;
const ROOM_CHECK_MS = 200;

/** Takes one account's messages from the door to a session. */
export function reception(
  account: Account,
  hub: HubOptions,
  replies: Replies,
  signal: AbortSignal,
): Receiver {
  const { channel, accountId, rules } = account;
  const { runtime, outbox, storage, accounts } = hub;
  const pairing = new Pairing(storage.records("pairing"), hub.now);

  async function people(): Promise<Parameters<typeof admit>[2]> {
    const { paired } = await pairing.read(channel);
    return { paired, owners: ownersOn(channel, { accounts, paired, named: (await hub.settings()).owners }) };
  }

  async function offerPairing(address: Address, { sender }: Incoming): Promise<void> {
    const code = await pairing.request(channel, accountId, sender);
    if (!code) return;
    const text = `This assistant is private. Your id is \`${sender.id}\`. Its owner can let you in within the hour:\n\n\`\`\`\nopenclaw pairing approve ${channel} ${code}\n\`\`\``;
    // By its key, a code is sent once however often the stranger writes.
    await outbox.post(`pairing:${code}`, { address, text });
  }

  /** After a time offline, more messages can be waiting than a session's queue holds. */
  async function submitWhenRoom(input: NewInput): Promise<Receipt> {
    for (let waited = 0; ; waited += ROOM_CHECK_MS) {
      try {
        return await runtime.submit(input);
      } catch (error) {
        if (codeOf(error) !== "queue_full" || waited >= ROOM_WAIT_MS) throw error;
        await pause(ROOM_CHECK_MS, signal);
        if (signal.aborted) throw new OpenClawError("shutting_down", "The channel is stopping.");
      }
    }
  }

  async function take(
    key: string,
    address: Address,
    message: Incoming,
    sender: "owner" | "guest",
  ): Promise<void> {
    const who = { sender, chat: message.kind };
    const settings = await hub.settings();
    const roomAgent = message.kind === "group" ? roomOf(rules, address)?.agentId : undefined;
    const agentId = await hub.resolveAgent(roomAgent ?? boundAgent(settings, address, message.kind));
    const target = { agentId, sessionKey: sessionKeyOf(settings, address, who) };
    const content = await contentOf(message, sender, (name, bytes) =>
      hub.saveFile(agentId, key, name, bytes),
    );
    const session = await runtime.sessions.open(target);
    const isCommand = content.text.startsWith("/");
    // First the debt, then the input: whatever a crash leaves can be told apart, and nothing runs twice.
    await replies.owe(key, { address, ...who, session, since: Date.now(), messageId: message.id, isCommand });
    const receipt = await submitWhenRoom({ ...target, ...content, key, origin: originOf(address, who) });
    void receipt.done.then((result) => replies.settle(result));
    if (receipt.session.sessionId !== session.sessionId)
      await replies.amend(key, { session: receipt.session });
    if (sender === "owner" && message.kind === "direct")
      await storage.records("chats").update("last", () => address);
  }

  return {
    async message(message) {
      const address = { channel, accountId, ...message.chat };
      const admission = admit(account, message, await people());
      if (admission === "pair") return offerPairing(address, message);
      if (admission === "ignore") return hub.debug(`Ignored ${message.sender.id} in ${chatKey(address)}.`);
      const key = `${chatKey(address)}:${message.id}`;
      if (await replies.knows(key)) return;
      await take(key, address, message, admission).catch(async (error: unknown) => {
        const code = codeOf(error);
        if (STILL_OWED.includes(code)) {
          await replies.forget(key);
          throw error;
        }
        hub.warn(`Could not take a message in ${chatKey(address)}: ${messageOf(error)}`);
        const isOwners = admission === "owner" && message.kind === "direct";
        const text = `⚠️ ${isOwners ? messageOf(error) : `I could not take that message (${code}).`}`;
        await outbox.post(`reply:${key}`, { address, text, replyTo: message.id });
        await replies.forget(key);
      });
    },

    async press(sender, data) {
      const { owners } = await people();
      return owners.includes(sender.id)
        ? hub.onPress(data, `${channel}:${sender.id}`)
        : { text: "Only the owner can answer this.", spent: false };
    },
  };
}

function codeOf(error: unknown): string {
  return OpenClawError.is(error) ? error.code : "internal";
}
