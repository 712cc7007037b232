import { type Content, type Message, type TextBlock, textContent } from "../model/messages.js";
import type { ModelRequest } from "../model/model.js";
import type { AttachmentStore } from "../storage/attachment-store.js";
import { type Attachment, isPicture } from "./reference.js";

/** Under the least that providers take in one request: 100 pictures, and 20 MB once they are base64. */
const MAX_PICTURES = 80;
const MAX_PICTURE_BYTES = 14_000_000;

const GONE = "[Its content is no longer stored.]";
const CROWDED_OUT = "[This picture is no longer shown, to make room for newer ones.]";

/** Puts after each reference what a model can take of the file. */
export async function withAttachments(
  request: ModelRequest,
  store: AttachmentStore | undefined,
  agentId: string,
): Promise<ModelRequest> {
  const room = { pictures: MAX_PICTURES, bytes: MAX_PICTURE_BYTES };

  async function contentOf(part: Attachment["shown"][number]): Promise<Content> {
    if (isPicture(part) && (room.pictures-- <= 0 || room.bytes <= 0)) return textContent(CROWDED_OUT);
    const bytes = await store?.get(agentId, part.id);
    if (!bytes) return textContent(GONE);
    if (!isPicture(part)) return textContent(new TextDecoder().decode(bytes));
    room.bytes -= bytes.length;
    const data = Buffer.from(bytes).toString("base64");
    return room.bytes < 0 ? textContent(CROWDED_OUT) : [{ type: "image", mimeType: part.mimeType, data }];
  }

  async function expanded({ text, attachment }: TextBlock): Promise<Content> {
    const content: Content = textContent(text);
    for (const part of attachment?.shown ?? []) content.push(...(await contentOf(part)));
    return content;
  }

  // Newest first, so that it is the oldest pictures which give way.
  const messages: Message[] = [];
  for (const message of request.messages.toReversed()) {
    if (message.role !== "user") {
      messages.push(message);
      continue;
    }
    const content: Content = [];
    for (const block of message.content)
      content.push(...(block.type === "text" && block.attachment ? await expanded(block) : [block]));
    messages.push({ ...message, content });
  }
  return { ...request, messages: messages.reverse() };
}
