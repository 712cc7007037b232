import { type Records, type Session, type Sessions, type Storage, shorten } from "@openclaw/core";
import * as z from "zod";
import { chatKey } from "../address.js";
import type { Address } from "../channel.js";
import type { Letter } from "./letter.js";

const MAX_NOTES = 10;
const NOTE_CHARS = 8000;

const notesSchema = z
  .array(
    z.object({
      key: z.string(),
      text: z.string(),
      agentId: z.string().optional(),
      sessionKey: z.string().optional(),
    }),
  )
  .catch([]);

type Note = z.infer<typeof notesSchema>[number];

/**
 * What each chat was sent since somebody last wrote there, other than replies. It is kept by chat, because only the
 * next message decides which session has to know it, and because the sender must not wait for that session.
 */
export class Said {
  readonly #records: Records;

  constructor(storage: Pick<Storage, "records">) {
    this.#records = storage.records("chat-said");
  }

  async add(key: string, { address, text, media = [], author, source }: Letter): Promise<void> {
    const whole = [text, ...media.map((path) => `[Attached: ${path}]`)].filter(Boolean).join("\n");
    if (!source || !whole) return;
    const note = { key, text: shorten(whole, NOTE_CHARS), agentId: author?.agentId, ...source };
    await this.#change(address, (notes) =>
      [...notes.filter((one) => one.key !== key), note].slice(-MAX_NOTES),
    );
  }

  remove(address: Address, keys: readonly string[]): Promise<void> {
    return this.#change(address, (notes) => notes.filter(({ key }) => !keys.includes(key)));
  }

  async hasFrom(address: Address, sessionKey: string): Promise<boolean> {
    return (await this.#read(address)).some((note) => note.sessionKey === sessionKey);
  }

  /** Tells a session what the chat has read and the session has not. Call it before the chat's next input. */
  async tell(sessions: Sessions, address: Address, { agentId, sessionKey }: Session): Promise<void> {
    const notes = await this.#read(address);
    if (notes.length === 0) return;
    const news = notes.filter((note) => note.sessionKey !== sessionKey).map((note) => wordsOf(note, agentId));
    if (news.length > 0)
      await sessions.tell(
        { agentId, sessionKey },
        [...new Set(news)].join("\n\n"),
        await exposureOf(notes, sessions),
      );
    await this.remove(
      address,
      notes.map(({ key }) => key),
    );
  }

  async #read(address: Address): Promise<Note[]> {
    return notesSchema.parse(await this.#records.get(keyOf(address)));
  }

  #change(address: Address, change: (notes: Note[]) => Note[]): Promise<void> {
    return this.#records.update(keyOf(address), (stored) => {
      const notes = change(notesSchema.parse(stored));
      return notes.length > 0 ? notes : undefined;
    });
  }
}

/** What an exposed session said may repeat what a stranger told it. */
async function exposureOf(notes: readonly Note[], sessions: Sessions): Promise<string | undefined> {
  for (const { agentId, sessionKey } of notes) {
    const session = sessionKey && (await sessions.find({ agentId, sessionKey }).catch(() => undefined));
    const info = session ? await sessions.inspect(session).catch(() => undefined) : undefined;
    if (info?.exposure) return info.exposure.cause;
  }
  return undefined;
}

/** Agents share nothing, so one learns only that another has written. */
function wordsOf({ text, agentId }: Note, reader: string): string {
  if (agentId === undefined || agentId === reader)
    return `This was sent to the chat in your name, from outside this conversation:\n${text}`;
  return `The agent "${agentId}" sent this chat a message that you cannot see. If you are asked about it, have them quote it in a reply.`;
}

/** Thread 1 is a forum's general one, whose messages arrive with no thread. */
function keyOf(address: Address): string {
  const { threadId = "1", person = address.to } = address;
  const chat = chatKey({ ...address, to: person });
  return threadId === "1" ? chat : `${chat}:${threadId}`;
}
