import { messageOf, type NewInput, OpenClawError, type Receipt, type TextBlock } from "@openclaw/core";
import { isOpenWorkCode } from "@openclaw/internal";
import { Pairing } from "../access/pairing.js";
import type { Account } from "../account.js";
import { chatKey, originOf } from "../address.js";
import { pause } from "../back-off.js";
import type { Address, Incoming, Receiver, Sender } from "../channel.js";
import { Handled } from "../handled.js";
import type { HubOptions } from "../hub-options.js";
import { Moves } from "../moves.js";
import { Said } from "../outbound/said.js";
import { botTurns } from "./bot-turns.js";
import { contentOf, editNote } from "./content.js";
import { peopleAt, type Visit, visitOf } from "./door.js";
import { Overheard, withOverheard } from "./overheard.js";
import type { Replies } from "./replies.js";

const ROOM_WAIT_MS = 30_000;
const ROOM_CHECK_MS = 200;

/** Takes one account's messages from the door to a session. */
export function reception(
  account: Account,
  hub: HubOptions,
  replies: Replies,
  signal: AbortSignal,
): Receiver {
  const { channel, accountId } = account;
  const { runtime, outbox, storage } = hub;
  const { languages } = outbox;
  /** A press comes without its chat, so the language is kept by person too. */
  const addressOf = ({ id }: Sender): Address => ({ channel, accountId, to: id });
  const said = new Said(storage);
  const handled = new Handled(storage.records("chat-handled"));
  const pairing = new Pairing(storage.records("pairing"), hub.now);
  const overheard = new Overheard(storage, account.rules.historyLimit);
  const mayAnswer = botTurns(account.rules);
  const canApprove = !account.connection.cannot?.includes("approve");

  async function hear(address: Address, sender: Sender, text: string): Promise<void> {
    for (const where of [address, addressOf(sender)]) await languages.hear(where, text);
  }

  async function offerPairing(address: Address, { sender, text: written }: Incoming): Promise<void> {
    const code = await pairing.request(channel, accountId, sender);
    if (!code) return;
    await hear(address, sender, written);
    const { notice } = await languages.of(address);
    const offer = notice(
      `This assistant is private. Your id is \`${sender.id}\`. Its owner can let you in within the hour:`,
    );
    const text = `${offer}\n\n\`\`\`\nopenclaw pairing approve ${channel} ${code}\n\`\`\``;
    // By its key, a code is sent once however often the stranger writes.
    await outbox.post(`pairing:${code}`, { address, text });
  }

  /** After a time offline, more messages can be waiting than a session's queue holds. */
  async function submitWhenRoom(input: NewInput): Promise<Receipt> {
    for (let waited = 0; ; waited += ROOM_CHECK_MS) {
      try {
        return await runtime.submit(input);
      } catch (error) {
        if (publicCodeOf(error) !== "queue_full" || waited >= ROOM_WAIT_MS) throw error;
        await pause(ROOM_CHECK_MS, signal);
        if (signal.aborted) throw new OpenClawError("shutting_down", "The channel is stopping.");
      }
    }
  }

  /** A turn's notices would reach only the owner, and only with the reply. */
  async function tellSender(
    key: string,
    address: Address,
    { id }: Incoming,
    blocks: TextBlock[],
  ): Promise<TextBlock[]> {
    const text = blocks.flatMap(({ attachment }) => attachment?.notice ?? []).join("\n\n");
    if (text) await outbox.post(`notice:${key}`, { address, text, replyTo: id });
    return blocks.map(({ attachment, ...block }) => ({
      ...block,
      attachment: attachment && { ...attachment, notice: undefined },
    }));
  }

  async function take(
    key: string,
    visit: Visit,
    message: Incoming,
    sender: "owner" | "guest",
  ): Promise<void> {
    const { address, formerly } = visit;
    await hear(address, message.sender, message.text);
    const who = { sender, chat: message.kind };
    const target = await visit.target(sender);
    const { attach } = hub;
    const isPrivate = sender === "owner" && message.kind === "direct";
    const content = await contentOf(
      message,
      sender,
      (name, bytes) => hub.saveFile(target.agentId, key, name, bytes),
      attach &&
        (async (files) => tellSender(key, address, message, await attach(target.agentId, files, isPrivate))),
    );
    const session = await runtime.sessions.open(target);
    const isCommand = content.text.startsWith("/");
    const talk = message.kind === "group" && !isCommand ? await overheard.read(address) : [];
    // These commands have to work whatever state their session is in.
    for (const to of /^\/(stop|new|reset)$/i.test(content.text) ? [] : [formerly, address.to])
      if (to) await said.tell(runtime.sessions, { ...address, to }, session);
    // First the debt, then the input: whatever a crash leaves can be told apart, and nothing runs twice.
    await replies.owe(key, { address, ...who, session, since: Date.now(), messageId: message.id, isCommand });
    const receipt = await submitWhenRoom({
      ...target,
      ...content,
      ...withOverheard(
        content,
        talk.filter(({ id }) => id !== message.id),
      ),
      key,
      origin: originOf(address, who, formerly),
    });
    void receipt.done.then((result) => replies.settle(result));
    if (receipt.session.sessionId !== session.sessionId)
      await replies.amend(key, { session: receipt.session });
    await overheard.forget(address, talk);
    if (isPrivate && canApprove) await storage.records("chats").update("last", () => address);
  }

  const receiver: Receiver = {
    async message(message) {
      const visit = await visitOf(account, hub, message);
      const { address } = visit;
      const admission = mayAnswer(address, message, visit.admission) ? visit.admission : "ignore";
      if (admission === "ignore" && visit.isInEarshot)
        await overheard.add(address, message, visit.isFromOwner);
      if (admission === "pair") return offerPairing(address, message);
      if (admission === "ignore") return hub.debug(`Ignored ${message.sender.id} in ${chatKey(address)}.`);
      const key = `${chatKey(address)}:${message.id}`;
      if (await replies.knows(key)) return;
      await take(key, visit, message, admission).catch(async (error: unknown) => {
        const code = publicCodeOf(error);
        if (isOpenWorkCode(code)) {
          await replies.forget(key);
          throw error;
        }
        hub.warn(`Could not take a message in ${chatKey(address)}: ${messageOf(error)}`);
        const isOwners = admission === "owner" && message.kind === "direct";
        const wording = await languages.of(address);
        const text = `⚠️ ${isOwners ? wording.error(code, messageOf(error)) : wording.notice(`I could not take that message (${code}).`)}`;
        await outbox.post(`reply:${key}`, { address, text, replyTo: message.id });
        await replies.forget(key);
      });
    },

    async edited(message, revision) {
      const { address, admission, target } = await visitOf(account, hub, { ...message, mentioned: true });
      if (admission === "pair" || admission === "ignore") return;
      const key = `${chatKey(address)}:${message.id}`;
      // In a group, the edit may be what first addresses the bot.
      if (message.kind === "group" && !(await replies.knows(key))) return receiver.message(message);
      if (await handled.has(`${key}:edit:${revision}`)) return;
      try {
        const exposedBy = admission === "guest" ? "a guest's message" : undefined;
        await runtime.sessions.tell(await target(admission), editNote(message, admission), exposedBy);
      } catch (error) {
        if (isOpenWorkCode(publicCodeOf(error))) throw error;
        hub.warn(`Could not take an edit in ${chatKey(address)}: ${messageOf(error)}`);
      }
      await handled.add(`${key}:edit:${revision}`);
    },

    moved: (from, to) => new Moves(storage).add(channel, from, to),

    owes: (chat) => replies.owes({ channel, accountId, ...chat }),

    async press(sender, data) {
      const { owners } = await peopleAt(account, hub);
      const { notice } = await languages.of(addressOf(sender));
      const answer =
        canApprove && owners.includes(sender.id)
          ? await hub.onPress(data, `${channel}:${sender.id}`)
          : { text: "Only the owner can answer this.", spent: false };
      return { ...answer, text: notice(answer.text) };
    },
  };
  return receiver;
}

function publicCodeOf(error: unknown): string {
  return OpenClawError.is(error) ? error.code : "internal";
}
