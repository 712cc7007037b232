import { type ImageBlock, messageOf, type NewInput, type Origin, type TextBlock } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import { type Attachment, type Incoming, TryLater } from "../channel.js";
import type { HubOptions } from "../hub-options.js";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
/** The smallest limit among the model providers, before base64. */
const MAX_IMAGE_BYTES = 3_750_000;
const MAX_QUOTE_CHARS = 4096;
const DOWNLOAD_TRIES = 3;

/** Stores a file where the agent's tools can read it, and gives the path that they know it by. */
export type SaveFile = (name: string, bytes: Uint8Array) => Promise<string>;

type Files = Parameters<NonNullable<HubOptions["attach"]>>[1];

/** What the model gets of a message. Only the owner's files are written to the workspace. */
export async function contentOf(
  message: Incoming,
  role: Origin["sender"],
  save: SaveFile,
  attach?: (files: Files) => Promise<TextBlock[]>,
): Promise<Pick<NewInput, "text" | "images" | "attachments" | "instructions" | "exposedBy">> {
  const images: ImageBlock[] = [];
  const files: Files = [];
  const notes: string[] = [];
  const isCommand = role === "owner" || message.kind === "direct" ? message.text.startsWith("/") : false;
  for (const attachment of message.attachments) {
    const { name, mimeType, isQuoted, isForwarded } = attachment;
    if (isQuoted && isCommand) continue;
    if (isQuoted) notes.push(`[The message replied to has the attachment ${JSON.stringify(name)}]`);
    try {
      const isImage = IMAGE_TYPES.includes(mimeType);
      if (!attach && !isImage && role === "guest") throw new Error("guests can send only pictures");
      const bytes = await download(attachment);
      const from = { sender: role, chatApp: true, forwarded: Boolean(isQuoted || isForwarded) };
      if (attach) files.push({ name, mimeType, bytes, from });
      else if (isImage && bytes.length <= MAX_IMAGE_BYTES)
        images.push({ type: "image", mimeType, data: Buffer.from(bytes).toString("base64") });
      else if (role === "guest") throw new Error("it is too large");
      if (role === "owner") notes.push(`[Attached: ${await save(name, bytes)} (${mimeType})]`);
    } catch (error) {
      notes.push(`[The attachment ${JSON.stringify(name)} was not received: ${messageOf(error)}]`);
    }
  }
  // Names and quotes are other people's words, so they go with the message and not with the runtime's voice.
  const author = message.quotedFrom ? ` ${JSON.stringify(message.quotedFrom)}` : "";
  const context = [
    message.quoted && `[In reply to${author}: ${JSON.stringify(shorten(message.quoted, MAX_QUOTE_CHARS))}]`,
    message.kind === "group" && `[From: ${JSON.stringify(message.sender.name)}]`,
  ];
  return {
    images,
    ...(message.isSecondHand && { exposedBy: "a forwarded or quoted message" }),
    ...(message.exposedBy && { exposedBy: message.exposedBy }),
    ...(files.length > 0 && { attachments: await attach?.(files) }),
    text: [...(isCommand ? [] : context), message.text, ...notes].filter(Boolean).join("\n"),
    instructions:
      message.kind === "group" && role === "guest" ? "The next message is from a guest." : undefined,
  };
}

/** An edit is no new order, so the model only hears of it. */
export function editNote({ sender, text }: Incoming, role: Origin["sender"]): string {
  const who = `${JSON.stringify(sender.name)} (${role === "owner" ? "the owner" : "a guest"})`;
  return `${who} has edited an earlier message. In their words, it now reads: ${JSON.stringify(text)}`;
}

/** A file that will not come must not hold up the messages behind it. */
async function download(attachment: Attachment, tries = DOWNLOAD_TRIES): Promise<Uint8Array> {
  try {
    return await attachment.download();
  } catch (error) {
    if (error instanceof TryLater && tries > 1) return download(attachment, tries - 1);
    throw error;
  }
}
