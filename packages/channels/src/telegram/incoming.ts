import type { Message, User, UserFromGetMe } from "grammy/types";
import type { Incoming, Sender } from "../channel.js";
import { attachmentsOf, authorOf, type Download, describe, linksOf, nameOf } from "./content.js";

export function senderOf(user: User): Sender {
  return { id: String(user.id), name: nameOf(user) };
}

/**
 * One message, or all those of an album, as what a reader sees as one.
 * Undefined for what nobody said to the bot: service messages, and posts of other bots.
 */
export function incomingOf(messages: Message[], me: UserFromGetMe, download: Download): Incoming | undefined {
  const parts = messages.flatMap((message) => partOf(message, me, download) ?? []);
  const [first] = parts;
  const [opening] = messages;
  if (!first || !opening) return undefined;
  const { forward_origin: origin } = opening;
  const { attachments: quotedFiles = [], ...quote } = quoteOf(opening, download);
  const label = origin && `[Forwarded from ${JSON.stringify(authorOf(origin))}]`;
  const attachments = [...parts.flatMap((part) => part.attachments), ...quotedFiles];
  return {
    ...first,
    ...quote,
    ...(isSecondHand(opening, me) && { isSecondHand: true }),
    // With its label in front, a forwarded text is never taken for a command.
    text: [label, ...parts.map(({ text }) => text)].filter(Boolean).join("\n"),
    mentioned: parts.some(({ mentioned }) => mentioned),
    // Every photo has the same name, and would be saved over the one before.
    attachments: attachments.map((file, index) =>
      attachments.findIndex(({ name }) => name === file.name) < index
        ? { ...file, name: file.name.replace(/(\.[^.]*)?$/, `-${index + 1}$1`) }
        : file,
    ),
  };
}

function partOf(message: Message, me: UserFromGetMe, download: Download): Incoming | undefined {
  const { from, chat } = message;
  const written = message.text ?? message.caption ?? "";
  const attachments = attachmentsOf(message, download).map((file) =>
    message.forward_origin ? { ...file, isForwarded: true } : file,
  );
  const described = describe(message);
  if (!from || from.is_bot || !(written || described || attachments.length > 0)) return undefined;

  const handle = `@${me.username}`.toLowerCase();
  const isNamed = (message.entities ?? message.caption_entities ?? []).some((entity) => {
    const covered = written.slice(entity.offset, entity.offset + entity.length).toLowerCase();
    if (entity.type === "text_mention") return entity.user.id === me.id;
    return (entity.type === "mention" || entity.type === "bot_command") && covered.endsWith(handle);
  });
  const own = written.replace(new RegExp(`^(/\\w+)?${handle}\\b`, "i"), "$1").trim() || written;
  // Apps send /start when a chat is first opened.
  const text = message.forward_origin ? written : own.replace(/^\/start\b.*/s, "/help");
  return {
    id: String(message.message_id),
    chat: {
      to: String(chat.id),
      threadId: message.is_topic_message ? String(message.message_thread_id) : undefined,
    },
    kind: chat.type === "private" ? "direct" : "group",
    sender: senderOf(from),
    text: [described, text, ...linksOf(message)].filter(Boolean).join("\n"),
    mentioned: isNamed || answeredBy(message)?.from?.id === me.id,
    attachments,
  };
}

/** In a forum, every message counts as a reply to the one that opened its topic. */
function answeredBy({ reply_to_message: answered }: Message): Message["reply_to_message"] {
  return answered?.forum_topic_created ? undefined : answered;
}

function isSecondHand(message: Message, me: UserFromGetMe): boolean {
  const answered = answeredBy(message);
  const quotesAnother =
    answered && (answered.forward_origin || ![me.id, message.from?.id].includes(answered.from?.id));
  return Boolean(message.forward_origin || message.external_reply || message.via_bot || quotesAnother);
}

function quoteOf(
  message: Message,
  download: Download,
): Partial<Pick<Incoming, "quoted" | "quotedFrom" | "attachments">> {
  const answered = answeredBy(message);
  const content = answered ?? message.external_reply;
  if (!content) return {};
  const origin = answered ? answered.forward_origin : message.external_reply?.origin;
  return {
    quoted: message.quote?.text ?? answered?.text ?? answered?.caption ?? describe(content) ?? "(no text)",
    quotedFrom: origin ? authorOf(origin) : answered?.from && nameOf(answered.from),
    attachments: attachmentsOf(content, download).map((file) => ({ ...file, isQuoted: true })),
  };
}
