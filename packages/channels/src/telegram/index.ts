import { OpenClawError } from "@openclaw/core";
import type { CallbackQuery, UserFromGetMe } from "grammy/types";
// The web build uses the platform's own fetch, where the Node build brings another.
import { Api } from "grammy/web";
import { type Channel, type Receiver, TryLater } from "../channel.js";
import { isRefusal, rethrow } from "./failure.js";
import { type Download, incomingOf, senderOf } from "./incoming.js";
import { AS_HTML, send } from "./outgoing.js";
import { render } from "./render.js";

const POLL_SECONDS = 30;
const REQUEST_SECONDS = 120;
const MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024;
const MENU = Object.entries({
  new: "Start a new session",
  stop: "Stop the current reply",
  status: "Show the model and the session",
  help: "List all commands",
}).map(([command, description]) => ({ command, description }));

export interface TelegramOptions {
  token: string;
  /** Another Bot API server than Telegram's own. */
  apiRoot?: string | undefined;
  textChunkLimit?: number | undefined;
}

/** A Telegram bot that gets its messages by long polling. Making one sends no request. */
export function telegram({ token, textChunkLimit, ...options }: TelegramOptions): Channel {
  const apiRoot = (options.apiRoot ?? "https://api.telegram.org").replace(/\/+$/, "");
  const api = new Api(token, { apiRoot, timeoutSeconds: REQUEST_SECONDS });
  let me: UserFromGetMe | undefined;

  const download: Download = async ({ file_id, file_size = 0 }) => {
    if (file_size > MAX_DOWNLOAD_BYTES)
      throw new OpenClawError("file_too_large", "Telegram lets bots download at most 20 MB.");
    const { file_path } = await api.getFile(file_id).catch(rethrow);
    const bytes = await fetch(`${apiRoot}/file/bot${token}/${file_path}`, {
      signal: AbortSignal.timeout(REQUEST_SECONDS * 1000),
    })
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (!bytes) throw new TryLater("Telegram did not hand over the file.");
    return new Uint8Array(bytes);
  };

  async function answer({ id, from, data = "", message }: CallbackQuery, receiver: Receiver): Promise<void> {
    const { text, spent } = await receiver.press(senderOf(from), data);
    // The press has had its effect. Telegram refuses an answer that comes late, and that changes nothing.
    await Promise.allSettled([
      api.answerCallbackQuery(id, { text }),
      spent && message && api.editMessageReplyMarkup(message.chat.id, message.message_id),
    ]);
  }

  return {
    async identify(signal) {
      me = await api.getMe(forGrammy(signal)).catch(rethrow);
      return `@${me.username}`;
    },

    async listen(receiver, signal) {
      me ??= await api.getMe(forGrammy(signal)).catch(rethrow);
      api.setMyCommands(MENU, {}, forGrammy(signal)).catch(() => {});
      // Asking from an offset is what acknowledges the updates before it.
      for (let offset: number | undefined; !signal.aborted; ) {
        const updates = await api
          .getUpdates(
            { offset, timeout: POLL_SECONDS, allowed_updates: ["message", "callback_query"] },
            forGrammy(signal),
          )
          .catch((error: unknown) => (signal.aborted ? [] : rethrow(error)));
        // After a quiet week the ids start again at random, so an old offset could skip new updates.
        offset = undefined;
        for (const { update_id, message, callback_query } of updates) {
          if (signal.aborted) return;
          const incoming = message && incomingOf(message, me, download);
          if (incoming) await receiver.message(incoming);
          if (callback_query) await answer(callback_query, receiver);
          offset = update_id + 1;
        }
      }
    },

    render: (markdown) => render(markdown, textChunkLimit),
    send: (chat, message) => send(api, chat, message),

    async edit({ to }, id, text) {
      await api
        .editMessageText(to, Number(id), text, AS_HTML)
        .catch((error: unknown) => isRefusal(error, /not modified/) || rethrow(error));
    },

    async remove({ to }, id) {
      await api.deleteMessage(to, Number(id)).catch(rethrow);
    },

    async typing({ to, threadId }) {
      await api
        .sendChatAction(to, "typing", { message_thread_id: threadId ? Number(threadId) : undefined })
        .catch(rethrow);
    },
  };
}

/** grammY's types name the signal of a polyfill, which its web build does not use. */
function forGrammy(signal: AbortSignal): Parameters<Api["getMe"]>[0] {
  return signal as unknown as Parameters<Api["getMe"]>[0];
}
