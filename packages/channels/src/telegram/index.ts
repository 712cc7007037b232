import { OpenClawError } from "@openclaw/core";
import { outgoingFetch } from "@openclaw/internal/net";
import type { CallbackQuery, Update, UserFromGetMe } from "grammy/types";
// The web build uses the platform's own fetch, where the Node build brings another.
import { Api } from "grammy/web";
import { type Channel, type Receiver, TryLater } from "../channel.js";
import { messagesOf, withWholeAlbums } from "./albums.js";
import type { Download } from "./content.js";
import { isRefusal, rethrow } from "./failure.js";
import { incomingOf, senderOf } from "./incoming.js";
import { AS_HTML, send } from "./outgoing.js";
import { fetchThrough } from "./proxy.js";
import { render } from "./render.js";
import type { Webhook } from "./webhook.js";

const POLL_SECONDS = 30;
const REQUEST_SECONDS = 120;
const FAREWELL_MS = 2000;
const MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024;
const UPDATE_KINDS = ["message", "edited_message", "callback_query"] as const;
const PRIVACY_MODE =
  "Telegram's privacy mode is on, so in a group the bot may get only commands and replies to it. " +
  "Send /setprivacy to @BotFather, choose Disable and add the bot to the group again, or make the bot an admin there.";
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
  /** The URL of an HTTP or HTTPS proxy. */
  proxy?: string | undefined;
  webhook?: Webhook | undefined;
}

/** A Telegram bot that gets its messages by long polling or by a webhook. Making one sends no request. */
export function telegram({ token, textChunkLimit, proxy, webhook, ...options }: TelegramOptions): Channel {
  const apiRoot = (options.apiRoot ?? "https://api.telegram.org").replace(/\/+$/, "");
  const request = proxy ? fetchThrough(proxy) : outgoingFetch;
  const api = new Api(token, { apiRoot, fetch: request, timeoutSeconds: REQUEST_SECONDS });
  let me: UserFromGetMe | undefined;

  const download: Download = async ({ file_id, file_size = 0 }) => {
    if (file_size > MAX_DOWNLOAD_BYTES)
      throw new OpenClawError("file_too_large", "Telegram lets bots download at most 20 MB.");
    const { file_path } = await api.getFile(file_id).catch(rethrow);
    const bytes = await request(`${apiRoot}/file/bot${token}/${file_path}`, {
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

  /** Everything but a new message. */
  async function handOverNews(update: Update, bot: UserFromGetMe, receiver: Receiver): Promise<void> {
    const { message, edited_message: edited, callback_query: press } = update;
    if (press) await answer(press, receiver);
    // A live location is edited every few seconds.
    const revised = edited && !edited.location && incomingOf([edited], bot, download);
    if (revised) await receiver.edited?.(revised, String(update.update_id));
    const { chat, migrate_from_chat_id: from, migrate_to_chat_id: to } = message ?? {};
    if (from ?? to) await receiver.moved?.(String(from ?? chat?.id), String(to ?? chat?.id));
  }

  async function listenAt(
    hook: Webhook,
    bot: UserFromGetMe,
    receiver: Receiver,
    signal: AbortSignal,
  ): Promise<void> {
    const { serveWebhook } = await import("./webhook.js");
    // With one connection, updates come in order.
    const settings = { secret_token: hook.secret, allowed_updates: UPDATE_KINDS, max_connections: 1 };
    await serveWebhook(hook, signal, {
      register: () => api.setWebhook(hook.url, settings, forGrammy(signal)).catch(rethrow),
      async take(update) {
        const incoming = incomingOf(messagesOf(update, [update]), bot, download);
        if (incoming) await receiver.message(incoming);
        await handOverNews(update, bot, receiver);
      },
    });
    // Telegram keeps what arrives meanwhile, and would refuse polling while a webhook is set.
    await api.deleteWebhook({}, forGrammy(AbortSignal.timeout(FAREWELL_MS))).catch(() => {});
  }

  return {
    async identify(signal) {
      me = await api.getMe(forGrammy(signal)).catch(rethrow);
      return `@${me.username}`;
    },

    async listen(receiver, signal) {
      me ??= await api.getMe(forGrammy(signal)).catch(rethrow);
      api.setMyCommands(MENU, {}, forGrammy(signal)).catch(() => {});
      if (webhook) return listenAt(webhook, me, receiver, signal);
      // Asking from an offset is what acknowledges the updates before it.
      for (let offset: number | undefined; !signal.aborted; ) {
        const poll = (timeout: number): Promise<Update[]> =>
          api
            .getUpdates({ offset, timeout, allowed_updates: UPDATE_KINDS }, forGrammy(signal))
            .catch((error: unknown) => (signal.aborted ? [] : rethrow(error)));
        const updates = await withWholeAlbums(await poll(POLL_SECONDS), () => poll(0), signal);
        // After a quiet week the ids start again at random, so an old offset could skip new updates.
        offset = undefined;
        for (const update of updates) {
          if (signal.aborted) return;
          const incoming = incomingOf(messagesOf(update, updates), me, download);
          if (incoming) await receiver.message(incoming);
          await handOverNews(update, me, receiver);
          offset = update.update_id + 1;
        }
      }
    },

    async deafness(groups, signal) {
      const bot = await api.getMe(forGrammy(signal)).catch(rethrow);
      if (bot.can_read_all_group_messages) return undefined;
      const roles = groups.map((id) =>
        api.getChatMember(id, bot.id, forGrammy(signal)).then(
          ({ status }) => status,
          () => undefined,
        ),
      );
      return (await Promise.all(roles)).every((role) => role === "administrator") ? undefined : PRIVACY_MODE;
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
