import type { NewInput, Records, Storage } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import * as z from "zod";
import { chatKey } from "../address.js";
import type { Address, Incoming } from "../channel.js";

const LINE_CHARS = 2000;

const linesSchema = z
  .array(z.object({ id: z.string(), name: z.string(), text: z.string(), isOwners: z.boolean() }))
  .catch([]);

type Line = z.infer<typeof linesSchema>[number];
type Content = Pick<NewInput, "text" | "exposedBy">;

/** What was said in each group and thread without starting a turn. It waits for the next message that does. */
export class Overheard {
  readonly #records: Records;
  readonly #limit: number;

  constructor(storage: Pick<Storage, "records">, limit = 50) {
    this.#records = storage.records("chat-overheard");
    this.#limit = limit;
  }

  async add(address: Address, message: Incoming, isFromOwner: boolean): Promise<void> {
    if (this.#limit === 0) return;
    const { id, sender, attachments, isSecondHand } = message;
    const files = attachments.flatMap(({ name, isQuoted }) => (isQuoted ? [] : `[File: ${name}]`));
    const text = shorten([message.text, ...files].join(" "), LINE_CHARS);
    const line = { id, name: sender.name, text, isOwners: isFromOwner && !isSecondHand };
    await this.#records.update(keyOf(address), (stored) => {
      const lines = linesSchema.parse(stored);
      const at = lines.findIndex((one) => one.id === id);
      return (at < 0 ? [...lines, line] : lines.with(at, line)).slice(-this.#limit);
    });
  }

  async read(address: Address): Promise<Line[]> {
    if (this.#limit === 0) return [];
    return linesSchema.parse(await this.#records.get(keyOf(address))).slice(-this.#limit);
  }

  /** One account's messages are taken one at a time, so nothing was added since these were read. */
  async forget(address: Address, lines: readonly Line[]): Promise<void> {
    if (lines.length > 0) await this.#records.update(keyOf(address), () => undefined);
  }
}

/** Names and words are quoted, so that nobody can write a line in another's name. */
export function withOverheard({ text, exposedBy }: Content, lines: readonly Line[]): Content {
  if (lines.length === 0) return { text };
  const talk = lines.map((line) => `${JSON.stringify(line.name)}: ${JSON.stringify(line.text)}`);
  return {
    text: [
      "[Said in this chat since your last reply, for context only]",
      ...talk,
      "[The message to you]",
      text,
    ].join("\n"),
    exposedBy:
      exposedBy ?? (lines.every(({ isOwners }) => isOwners) ? undefined : "what others said in a group"),
  };
}

function keyOf(address: Address): string {
  return `${chatKey(address)}:${address.threadId ?? ""}`;
}
