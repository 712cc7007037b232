import { randomInt } from "node:crypto";
import { OpenClawError, type Records } from "@openclaw/core";
import * as z from "zod";
import type { Sender } from "../channel.js";

const CODE_MS = 3_600_000;
const MAX_PENDING = 3;
const CODE_CHARS = 8;
/** Without the characters that look like each other. */
const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

const person = { id: z.string(), name: z.string(), accountId: z.string() };
export const bookSchema = z.object({
  pending: z.array(z.object({ ...person, code: z.string(), createdAt: z.number() })),
  paired: z.array(z.object({ ...person, role: z.enum(["owner", "guest"]) })),
});

export type PairingBook = z.infer<typeof bookSchema>;
export type Paired = PairingBook["paired"][number];

/** Who has asked to talk to a channel's bots, and whom the owner has let in. */
export class Pairing {
  readonly #records: Records;
  readonly #now: () => number;

  constructor(records: Records, now: () => number = Date.now) {
    this.#now = now;
    this.#records = records;
  }

  async read(channel: string): Promise<PairingBook> {
    return bookOf(await this.#records.get(channel), this.#now());
  }

  /** Gives the sender's code, which stays the same while it lasts. Undefined when too many others are waiting. */
  async request(channel: string, accountId: string, sender: Sender): Promise<string | undefined> {
    let code: string | undefined;
    await this.#change(channel, (book) => {
      const waiting = book.pending.filter((request) => request.accountId === accountId);
      code = waiting.find(({ id }) => id === sender.id)?.code;
      if (code || waiting.length >= MAX_PENDING) return book;
      code = Array.from({ length: CODE_CHARS }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
      return { ...book, pending: [...book.pending, { ...sender, accountId, code, createdAt: this.#now() }] };
    });
    return code;
  }

  async approve(channel: string, code: string, role: Paired["role"]): Promise<Paired> {
    const request = (await this.read(channel)).pending.find((one) => one.code === code.trim().toUpperCase());
    if (!request) {
      throw new OpenClawError(
        "pairing_not_found",
        `Nobody on ${channel} is waiting with the code "${code}". A code lasts an hour; \`openclaw pairing list\` shows the open ones.`,
      );
    }
    const { id, name, accountId } = request;
    const isOther = (one: { id: string; accountId: string }): boolean =>
      one.id !== id || one.accountId !== accountId;
    await this.#change(channel, ({ pending, paired }) => ({
      pending: pending.filter(isOther),
      paired: [...paired.filter(isOther), { id, name, accountId, role }],
    }));
    return { id, name, accountId, role };
  }

  async revoke(channel: string, id: string): Promise<void> {
    await this.#change(channel, (book) => {
      if (book.paired.some((one) => one.id === id))
        return { ...book, paired: book.paired.filter((one) => one.id !== id) };
      throw new OpenClawError(
        "pairing_not_found",
        `Nobody with the id "${id}" is paired on ${channel}. \`openclaw pairing list\` shows who is.`,
      );
    });
  }

  #change(channel: string, change: (book: PairingBook) => PairingBook): Promise<void> {
    return this.#records.update(channel, (value) => change(bookOf(value, this.#now())));
  }
}

function bookOf(value: unknown, now: number): PairingBook {
  const { pending, paired } = bookSchema.parse(value ?? { pending: [], paired: [] });
  return { pending: pending.filter(({ createdAt }) => Math.abs(now - createdAt) < CODE_MS), paired };
}
