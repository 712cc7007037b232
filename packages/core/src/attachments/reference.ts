import * as z from "zod";

const part = z.object({ id: z.string(), mimeType: z.string() });

/** What the log holds of a file. It rides on a text block that names the file, so any reader of transcripts copes. */
export const attachmentSchema = part.extend({
  name: z.string(),
  bytes: z.number(),
  from: z.object({
    sender: z.enum(["owner", "guest"]),
    /** Set when it came through a chat app. */
    chatApp: z.boolean(),
    /** Set when the sender passed on someone else's message, or replied to one. */
    forwarded: z.boolean(),
  }),
  /** What a model gets in its place, as pictures and texts. They are made once, so every request has the same. */
  shown: z.array(part),
  /** An estimate for the texts among those. */
  tokens: z.number(),
  /** For the sender to read, such as what was heard in a recording. */
  notice: z.string().optional(),
});

export type Attachment = z.infer<typeof attachmentSchema>;

export function isPicture({ mimeType }: { mimeType: string }): boolean {
  return mimeType.startsWith("image/");
}

/** What the owner photographs or says is their own. A document in a chat app is as a rule someone else's work. */
export function isFromOutside({ from, mimeType }: Attachment): boolean {
  return from.forwarded || from.sender === "guest" || (from.chatApp && !/^(image|audio)\//.test(mimeType));
}
