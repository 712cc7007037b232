import type { ExternalReplyInfo, Message, MessageOrigin, User } from "grammy/types";
import type { Attachment } from "../channel.js";

export type Download = (file: { file_id: string; file_size?: number }) => Promise<Uint8Array>;

/** A message, or the little that Telegram tells of one in another chat. */
type Content = Partial<Message> | ExternalReplyInfo;

/** What people can send and a model cannot be shown. */
const OPAQUE = ["story", "game", "invoice", "giveaway", "paid_media", "checklist"];

export function nameOf({ first_name, last_name, username }: User): string {
  return [first_name, last_name, username && `(@${username})`].filter(Boolean).join(" ");
}

export function authorOf(origin: MessageOrigin): string {
  if (origin.type === "user") return nameOf(origin.sender_user);
  if (origin.type === "hidden_user") return origin.sender_user_name;
  const chat = origin.type === "chat" ? origin.sender_chat : origin.chat;
  return [chat.title, origin.author_signature].filter(Boolean).join(", ");
}

/** Words for a message that has neither a text nor a file. */
export function describe(content: Content): string | undefined {
  const { venue, location, sticker, contact, poll, dice } = content;
  const place = location && `${location.latitude}, ${location.longitude}`;
  if (venue) return `[Place: ${[venue.title, venue.address, place].filter(Boolean).join(", ")}]`;
  if (place) return `[Location: ${place}]`;
  if (sticker) return `[Sticker ${sticker.emoji ?? ""}]`;
  if (contact) return `[Contact: ${contact.first_name}, ${contact.phone_number}]`;
  if (poll) return `[Poll: ${[poll.question, ...poll.options.map(({ text }) => text)].join(" | ")}]`;
  if (dice) return `[${dice.emoji} showing ${dice.value}]`;
  const kind = OPAQUE.find((name) => name in content);
  return kind && `[A message of the kind "${kind}", which cannot be shown to you]`;
}

/** The addresses behind words, which a reader can open and the text does not hold. */
export function linksOf({ text, caption, entities, caption_entities }: Message): string[] {
  return (entities ?? caption_entities ?? []).flatMap((entity) => {
    const words = (text ?? caption)?.slice(entity.offset, entity.offset + entity.length);
    return entity.type === "text_link" ? `[${JSON.stringify(words)} links to ${entity.url}]` : [];
  });
}

export function attachmentsOf(content: Content, download: Download): Attachment[] {
  const photo = content.photo?.toSorted((a, b) => a.width - b.width).at(-1);
  const candidates = [
    [photo, "photo.jpg", "image/jpeg"],
    [content.document, "file", "application/octet-stream"],
    [content.voice, "voice.ogg", "audio/ogg"],
    [content.audio, "audio.mp3", "audio/mpeg"],
    [content.video ?? content.video_note, "video.mp4", "video/mp4"],
  ] as const;
  return candidates.flatMap(([file, name, mimeType]) => {
    if (!file) return [];
    const { file_name = name, mime_type = mimeType } = file as { file_name?: string; mime_type?: string };
    return [{ name: file_name, mimeType: mime_type, download: () => download(file) }];
  });
}
