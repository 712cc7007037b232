import { basename } from "node:path";
import { messageOf } from "@openclaw/core";
import * as z from "zod";
import { addressSchema } from "../address.js";
import { type Channel, ChatMoved, type OutgoingFile, TryLater } from "../channel.js";

const authorSchema = z.object({
  agentId: z.string(),
  sender: z.enum(["owner", "guest"]),
  chat: z.enum(["direct", "group"]),
  /** Set when the media were named in a reply, and so have passed no policy yet. */
  sessionKey: z.string().optional(),
});

/** Everything that is to be said in one go. It may take several messages. */
export const letterSchema = z.object({
  address: addressSchema,
  /** Markdown. */
  text: z.string(),
  media: z.array(z.string()).optional(),
  /** The turn that named the media, whose rights decide what may be read. Absent when a person named them. */
  author: authorSchema.optional(),
  /** Set unless it is a reply: the chat's own session is then told of it, if that is not the one named here. */
  source: z.object({ sessionKey: z.string().optional() }).optional(),
  asVoice: z.boolean().optional(),
  replyTo: z.string().optional(),
  quiet: z.boolean().optional(),
  buttons: z.array(z.object({ label: z.string(), data: z.string() })).optional(),
  /** The streamed preview that this takes the place of. */
  draftId: z.string().optional(),
});

export type Letter = z.infer<typeof letterSchema>;
export type Author = z.infer<typeof authorSchema>;
export type ReadMedia = (path: string, author: Author | undefined) => Promise<Uint8Array>;

/** Throws unless a chat app may be told to fetch this address. */
export type CheckUrl = (url: string, author: Author) => Promise<void>;

/** Sends one message and gives its id. */
type Step = () => Promise<string | undefined>;

/** The same letter always gives the same steps, so a count of them says where to resume. */
export function stepsOf(letter: Letter, channel: Channel, read: ReadMedia, checkUrl?: CheckUrl): Step[] {
  const { address, media = [], draftId, quiet, asVoice } = letter;
  const parts = channel.render(letter.text);

  async function sendPart(text: string, index: number): Promise<string> {
    if (index === 0 && draftId && (await succeeds(channel.edit(address, draftId, text)))) return draftId;
    const replyTo = index === 0 ? letter.replyTo : undefined;
    const buttons = index === parts.length - 1 ? letter.buttons : undefined;
    return channel.send(address, { text, replyTo, quiet, buttons });
  }

  async function sendFile(source: string): Promise<string> {
    const name = basename(source);
    try {
      const isUrl = /^https?:\/\//i.test(source);
      if (isUrl && letter.author) await checkUrl?.(source, letter.author);
      const content = isUrl ? { url: source } : { bytes: await read(source, letter.author) };
      const file: OutgoingFile = { name, asVoice, ...content };
      return await channel.send(address, { file, quiet, replyTo: parts.length ? undefined : letter.replyTo });
    } catch (error) {
      // A person who named the file is there to hear the error. A model is not, so the reader is told.
      if (error instanceof TryLater || error instanceof ChatMoved || !letter.author) throw error;
      const [text = ""] = channel.render(`Could not attach \`${name}\`: ${messageOf(error)}`);
      return channel.send(address, { text, quiet });
    }
  }

  const dropDraft = (id: string) => async (): Promise<undefined> =>
    void (await succeeds(channel.remove(address, id)));
  return [
    ...(draftId && parts.length === 0 ? [dropDraft(draftId)] : []),
    ...parts.map((text, index) => () => sendPart(text, index)),
    ...media.map((source) => () => sendFile(source)),
  ];
}

/** False when the service refuses, as it does for a preview that the reader has deleted. */
function succeeds(request: Promise<void>): Promise<boolean> {
  return request.then(
    () => true,
    (error: unknown) => (error instanceof TryLater ? Promise.reject(error) : false),
  );
}
