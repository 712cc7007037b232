import type { Message, User, UserFromGetMe } from "grammy/types";
import type { Attachment, Incoming, Sender } from "../channel.js";

export type Download = (file: { file_id: string; file_size?: number }) => Promise<Uint8Array>;

export function senderOf({ id, first_name, last_name, username }: User): Sender {
  return {
    id: String(id),
    name: [first_name, last_name, username && `(@${username})`].filter(Boolean).join(" "),
  };
}

/** Undefined for what nobody said to the bot: service messages, and posts of other bots. */
export function incomingOf(message: Message, me: UserFromGetMe, download: Download): Incoming | undefined {
  const { from, chat, location, sticker, contact } = message;
  const written = message.text ?? message.caption ?? "";
  const attachments = attachmentsOf(message, download);
  const described =
    (location && `[Location: ${location.latitude}, ${location.longitude}]`) ??
    (sticker && `[Sticker ${sticker.emoji ?? ""}]`) ??
    (contact && `[Contact: ${contact.first_name}, ${contact.phone_number}]`);
  if (!from || from.is_bot || !(written || described || attachments.length > 0)) return undefined;

  // In a forum, every message counts as a reply to the one that opened its topic.
  const answered = message.reply_to_message?.forum_topic_created ? undefined : message.reply_to_message;
  const handle = `@${me.username}`.toLowerCase();
  const isNamed = (message.entities ?? message.caption_entities ?? []).some((entity) => {
    const covered = written.slice(entity.offset, entity.offset + entity.length).toLowerCase();
    if (entity.type === "text_mention") return entity.user.id === me.id;
    return (entity.type === "mention" || entity.type === "bot_command") && covered.endsWith(handle);
  });
  const own = written.replace(new RegExp(`^(/\\w+)?${handle}\\b`, "i"), "$1").trim() || written;
  // Apps send /start when a chat is first opened. A forwarded text is someone else's words, never a command.
  const text = message.forward_origin ? `[Forwarded]\n${written}` : own.replace(/^\/start\b.*/s, "/help");
  return {
    id: String(message.message_id),
    chat: {
      to: String(chat.id),
      threadId: message.is_topic_message ? String(message.message_thread_id) : undefined,
    },
    kind: chat.type === "private" ? "direct" : "group",
    sender: senderOf(from),
    text: described ?? text,
    mentioned: isNamed || answered?.from?.id === me.id,
    quoted: message.quote?.text ?? answered?.text ?? answered?.caption,
    attachments,
  };
}

function attachmentsOf(message: Message, download: Download): Attachment[] {
  const photo = message.photo?.toSorted((a, b) => a.width - b.width).at(-1);
  const candidates = [
    [photo, "photo.jpg", "image/jpeg"],
    [message.document, "file", "application/octet-stream"],
    [message.voice, "voice.ogg", "audio/ogg"],
    [message.audio, "audio.mp3", "audio/mpeg"],
    [message.video ?? message.video_note, "video.mp4", "video/mp4"],
  ] as const;
  return candidates.flatMap(([file, name, mimeType]) => {
    if (!file) return [];
    const { file_name = name, mime_type = mimeType } = file as { file_name?: string; mime_type?: string };
    return [{ name: file_name, mimeType: mime_type, download: () => download(file) }];
  });
}
