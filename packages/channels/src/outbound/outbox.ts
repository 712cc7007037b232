import { messageOf, type Storage, StorageAway } from "@openclaw/core";
import * as z from "zod";
import { type Account, findAccount } from "../account.js";
import { chatKey } from "../address.js";
import { pause, waitAfter } from "../back-off.js";
import { type Address, ChatMoved, TryLater } from "../channel.js";
import { Handled } from "../handled.js";
import { Languages } from "../languages.js";
import { Moves } from "../moves.js";
import type { CheckUrl } from "./letter.js";
import { type Letter, letterSchema, type ReadMedia, stepsOf } from "./letter.js";
import { Said } from "./said.js";

const HOLD_MS = 5 * 60_000;
const BRIEF_WAIT_MS = 5000;
const RECORD = { tries: 120, waitMs: 250 };

export const itemSchema = z.object({
  letter: letterSchema,
  queuedAt: z.number(),
  /** How many of its steps are done. */
  sent: z.number(),
  /** Until then a short-lived process is sending it, and a gateway leaves it alone. */
  heldUntil: z.number().optional(),
});

type Item = z.infer<typeof itemSchema>;

export type Outcome =
  { status: "sent"; messageId: string | undefined } | { status: "queued" | "refused"; reason: string };

export interface OutboxOptions {
  accounts: readonly Account[];
  storage: Pick<Storage, "records">;
  readMedia: ReadMedia;
  checkUrl?: CheckUrl;
  warn(message: string): void;
  /** For a process that is about to end. It retries for a few seconds, and leaves the rest to a gateway. */
  brief?: boolean;
  now?: () => number;
  /** Notices are in Korean in every chat, and not only where people write it. */
  korean?: boolean;
  /** Sees a letter before it is stored. It gives the text to send, or undefined to send nothing. */
  review?(letter: Letter): Promise<string | undefined>;
  /** Hears that a letter was sent, or refused for good. */
  onSettled?(letter: Letter, outcome: Outcome): void;
}

/** Letters are stored before they are sent, and go out in order within a chat. */
export class Outbox {
  readonly languages: Languages;
  readonly #options: OutboxOptions;
  readonly #items;
  readonly #handled: Handled;
  readonly #moves: Moves;
  readonly #said: Said;
  readonly #closing = new AbortController();
  readonly #lines = new Map<string, Promise<Outcome>>();
  readonly #sending = new Map<string, Promise<Outcome>>();
  readonly #now: () => number;
  #lastQueuedAt = 0;

  constructor(options: OutboxOptions) {
    this.#options = options;
    this.languages = new Languages(options.storage.records("chats"), options.korean);
    this.#now = options.now ?? Date.now;
    this.#items = options.storage.records("outbox");
    this.#handled = new Handled(options.storage.records("chat-handled"));
    this.#moves = new Moves(options.storage);
    this.#said = new Said(options.storage);
  }

  /** Resolves once the letter is durable. A key that was posted in the last three days is not sent again. */
  async post(key: string, letter: Letter): Promise<{ outcome: Promise<Outcome> }> {
    const { review } = this.#options;
    // A question with buttons has to reach the owner as it was asked.
    if (!review || letter.buttons || (await this.#handled.has(key))) return this.#post(key, letter);
    const text = await review(letter);
    if (text !== undefined) return this.#post(key, { ...letter, text });
    await this.#handled.add(key);
    return { outcome: Promise.resolve({ status: "refused", reason: "A plugin cancelled it." }) };
  }

  async #post(key: string, letter: Letter): Promise<{ outcome: Promise<Outcome> }> {
    this.#lastQueuedAt = Math.max(this.#now(), this.#lastQueuedAt + 1);
    const heldUntil = this.#options.brief ? this.#now() + HOLD_MS : undefined;
    const item: Item = { letter, queuedAt: this.#lastQueuedAt, sent: 0, heldUntil };
    // Noted before it is sent, because the answer to it may come at once.
    if (letter.source && !(await this.#handled.has(key))) await this.#said.add(key, letter);
    await this.#items.update(key, (existing) => existing ?? item);
    return { outcome: this.#enqueue(key, letter.address) };
  }

  /** Takes up the letters that an earlier process, or another one, left unsent. */
  async resume(): Promise<void> {
    const items = (await this.#items.list()).flatMap(({ key, value }) => {
      const item = itemSchema.safeParse(value).data;
      return item ? { key, ...item } : [];
    });
    for (const { key, letter, heldUntil = 0 } of items.sort((a, b) => a.queuedAt - b.queuedAt)) {
      // A longer hold was set by a clock that has since been corrected.
      const isHeld = heldUntil >= this.#now() && heldUntil <= this.#now() + 2 * HOLD_MS;
      if (!isHeld) void this.#enqueue(key, letter.address);
    }
  }

  isBusy(address: Address): boolean {
    return this.#lines.has(chatKey(address));
  }

  /** Stops waiting to retry. What can be sent at once still is. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#lines.values());
  }

  #enqueue(key: string, address: Address): Promise<Outcome> {
    const known = this.#sending.get(key);
    if (known) return known;
    const chat = chatKey(address);
    const outcome: Promise<Outcome> = Promise.resolve(this.#lines.get(chat))
      // A letter must not overtake one that has to wait.
      .then((before) => (before?.status === "queued" ? before : this.#send(key)))
      .catch((error: unknown): Outcome => ({ status: "queued", reason: messageOf(error) }))
      .finally(() => {
        this.#sending.delete(key);
        if (this.#lines.get(chat) === outcome) this.#lines.delete(chat);
      });
    this.#lines.set(chat, outcome);
    this.#sending.set(key, outcome);
    return outcome;
  }

  async #send(key: string): Promise<Outcome> {
    const item = itemSchema.optional().parse(await this.#items.get(key));
    let outcome: Outcome = { status: "sent", messageId: undefined };
    if (item && !(await this.#handled.has(key))) {
      outcome = await this.#sendSteps(key, item);
      if (outcome.status === "queued") {
        await this.#items.update(key, (value) => value && { ...value, heldUntil: undefined });
        return outcome;
      }
      if (outcome.status === "refused") {
        this.#options.warn(`A message to ${chatKey(item.letter.address)} was refused: ${outcome.reason}`);
        await this.#said.remove(item.letter.address, [key]);
      }
      await insist(() => this.#handled.add(key));
      this.#options.onSettled?.(item.letter, outcome);
    }
    await this.#items.update(key, () => undefined);
    return outcome;
  }

  async #sendSteps(key: string, item: Item): Promise<Outcome> {
    const { accounts, readMedia, brief, warn } = this.#options;
    const { signal } = this.#closing;
    const { letter } = item;
    const account = findAccount(accounts, letter.address);
    if (!account) return { status: "queued", reason: "Its account is not running." };
    const movedTo = await this.#moves.idOf(letter.address, "now");
    const steps = stepsOf(
      movedTo ? forwarded(letter, movedTo) : letter,
      account.connection,
      readMedia,
      this.#options.checkUrl,
    );
    let messageId: string | undefined;
    for (let { sent } = item, failures = 0, waited = 0; sent < steps.length; ) {
      try {
        messageId = await steps[sent]?.();
      } catch (error) {
        if (error instanceof ChatMoved && !movedTo) {
          await this.#moves.add(letter.address.channel, letter.address.to, error.to);
          return this.#sendSteps(key, { ...item, sent });
        }
        const reason = messageOf(error);
        if (!(error instanceof TryLater)) return { status: "refused", reason };
        if (failures === 0) warn(`A message to ${chatKey(letter.address)} has to wait: ${reason}`);
        const wait = waitAfter(error, failures++);
        waited += wait;
        if (brief && waited > BRIEF_WAIT_MS) return { status: "queued", reason };
        await pause(wait, signal);
        if (signal.aborted) return { status: "queued", reason };
        continue;
      }
      // A crash between the send above and the next write is the one way in which a message arrives twice.
      failures = 0;
      if (++sent < steps.length) await insist(() => this.#items.update(key, () => ({ ...item, sent })));
    }
    return { status: "sent", messageId };
  }
}

/** Records a send, waiting out a short outage of the storage. Whoever takes over would otherwise send it again. */
async function insist(record: () => Promise<unknown>): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await record();
    } catch (error) {
      if (!StorageAway.is(error) || tries === RECORD.tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, RECORD.waitMs));
    }
  }
}

/** The ids of messages start afresh in a group that has moved, so the old ones would name strangers. */
function forwarded(letter: Letter, to: string): Letter {
  return { ...letter, address: { ...letter.address, to }, draftId: undefined, replyTo: undefined };
}
