import { OpenClawError } from "@openclaw/core";
import { type Api, InputFile } from "grammy/web";
import type { Chat, Outgoing, OutgoingFile } from "../channel.js";
import { isRefusal, rethrow } from "./failure.js";

const MAX_PHOTO_BYTES = 10 * 1024 * 1024;
const MAX_FILE_BYTES = 50 * 1024 * 1024;
/** Telegram fetches a link to preview it, so a link that the model was tricked into writing would leak unclicked. */
export const AS_HTML = { parse_mode: "HTML", link_preview_options: { is_disabled: true } } as const;

export async function send(api: Api, { to, threadId }: Chat, message: Outgoing): Promise<string> {
  const replyTo = Number(message.replyTo);
  const common = {
    // The General topic has the id 1, which sending refuses.
    message_thread_id: threadId && threadId !== "1" ? Number(threadId) : undefined,
    reply_parameters: replyTo ? { message_id: replyTo, allow_sending_without_reply: true } : undefined,
    disable_notification: message.quiet,
  };
  if ("file" in message) return String((await sendFile(api, to, message.file, common)).message_id);
  const row = message.buttons?.map(({ label, data }) => ({ text: label, callback_data: data }));
  const options = { ...common, reply_markup: row && { inline_keyboard: [row] } };
  const sent = await api
    .sendMessage(to, message.text, { ...options, ...AS_HTML })
    .catch((error: unknown) => {
      if (!isRefusal(error, /entit|url/i)) throw error;
      return api.sendMessage(to, withoutMarkup(message.text), { ...options, ...AS_HTML });
    })
    .catch(rethrow);
  return String(sent.message_id);
}

function sendFile(
  api: Api,
  to: string,
  file: OutgoingFile,
  options: object,
): Promise<{ message_id: number }> {
  const size = "bytes" in file ? file.bytes.length : undefined;
  if (size === 0 || (size ?? 0) > MAX_FILE_BYTES)
    throw new OpenClawError("channel_refused", "Telegram takes files of 1 byte to 50 MB.");
  const content = (): InputFile | string =>
    "url" in file ? file.url : new InputFile(file.bytes, file.name.replace(/[\r\n";]/g, "_"));
  const asDocument = (): Promise<{ message_id: number }> => api.sendDocument(to, content(), options);
  const isPhoto = /\.(png|jpe?g|webp)(\?|$)/i.test(file.name) && (size ?? 0) <= MAX_PHOTO_BYTES;
  const isVoice = file.asVoice && /\.(ogg|oga|opus|mp3|m4a)(\?|$)/i.test(file.name);
  if (!isPhoto && !isVoice) return asDocument().catch(rethrow);
  // A picture of the wrong shape is refused as a photo, and so is a voice note for someone who takes none.
  return (isPhoto ? api.sendPhoto(to, content(), options) : api.sendVoice(to, content(), options))
    .catch((error: unknown) => (isRefusal(error) ? asDocument() : Promise.reject(error)))
    .catch(rethrow);
}

function withoutMarkup(html: string): string {
  return html.replace(/<[^>]*>/g, "");
}
