import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { plainTextOf } from "./markup.fixture.js";

export const TOKEN = "123456:test-TOKEN_abc";
export const BOT = { id: 123456, is_bot: true, first_name: "Claw", username: "claw_bot" };

const refuse = (description, error_code = 400, parameters?) => {
  throw { ok: false, error_code, description, parameters };
};

/** The Bot API on loopback, with its documented limits. Bots can write only to chats that have written first. */
export async function botApi() {
  const changes = new EventEmitter().setMaxListeners(0);
  const chats = new Set<string>();
  const files = new Map<string, Uint8Array>();
  const moved = new Map<string, number>();
  const failures = [];
  let updates = [];
  let kinds: string[] | undefined;
  let nextUpdate = 1;
  let nextMessage = 1;
  let poll: AbortController | undefined;

  const find = ({ chat_id, message_id }) =>
    api.sent.find((one) => one.chat === String(chat_id) && one.id === message_id && !one.deleted) ??
    refuse("Bad Request: message to edit not found");

  function textOf({ text, parse_mode }) {
    const plain = parse_mode === "HTML" ? parsed(text) : text;
    if (!plain.trim()) refuse("Bad Request: message text is empty");
    if (plain.length > 4096) refuse("Bad Request: message is too long");
    return plain;
  }

  function parsed(html) {
    try {
      return plainTextOf(html);
    } catch (error) {
      return refuse(`Bad Request: can't parse entities: ${error.message}`);
    }
  }

  function store(params, content) {
    const chat = String(params.chat_id);
    if (moved.has(chat))
      refuse("Bad Request: group chat was upgraded to a supergroup chat", 400, {
        migrate_to_chat_id: moved.get(chat),
      });
    if (!chats.has(chat)) refuse("Bad Request: chat not found");
    const buttons = params.reply_markup?.inline_keyboard.flat();
    if (buttons?.some(({ callback_data }) => Buffer.byteLength(callback_data) > 64))
      refuse("Bad Request: BUTTON_DATA_INVALID");
    const { message_thread_id: thread, reply_parameters } = params;
    const id = nextMessage++;
    api.sent.push({ id, chat, thread, buttons, replyTo: reply_parameters?.message_id, ...content });
    return { message_id: id };
  }

  const sendFile = (kind, megabytes) => (params) => {
    if (params[kind].bytes?.length > megabytes * 1024 * 1024) refuse("Request Entity Too Large", 413);
    return store(params, { [kind]: params[kind] });
  };

  const methods = {
    getMe: () => ({ ...BOT, can_read_all_group_messages: !api.privacyMode }),
    getChatMember: ({ chat_id }) =>
      chats.has(String(chat_id))
        ? { user: BOT, status: api.administers.includes(Number(chat_id)) ? "administrator" : "member" }
        : refuse("Bad Request: chat not found"),
    setMyCommands: () => true,
    setWebhook: ({ url, secret_token = "" }) =>
      url.startsWith("https://") && /^[\w-]{0,256}$/.test(secret_token)
        ? true
        : refuse("Bad Request: bad webhook"),
    deleteWebhook: () => true,
    sendChatAction: () => true,
    answerCallbackQuery: ({ text }) => api.answers.push(text) > 0,
    async getUpdates({ offset = 0, limit = 100, timeout = 0, allowed_updates }) {
      kinds = allowed_updates ?? kinds;
      poll?.abort();
      const mine = new AbortController();
      poll = mine;
      updates = updates.filter(({ update_id }) => update_id >= offset);
      if (updates.length === 0 && timeout > 0)
        await once(changes, "update", { signal: mine.signal }).catch(() => {});
      if (mine.signal.aborted) refuse("Conflict: terminated by other getUpdates request", 409);
      return updates.slice(0, limit);
    },
    getFile: ({ file_id }) => ({ file_id, file_path: `files/${file_id}` }),
    sendMessage: (params) =>
      store(params, { text: textOf(params), html: params.text, versions: [textOf(params)] }),
    sendPhoto: sendFile("photo", 10),
    sendDocument: sendFile("document", 50),
    sendVoice: sendFile("voice", 50),
    editMessageText(params) {
      const message = find(params);
      if (message.html === params.text) refuse("Bad Request: message is not modified");
      Object.assign(message, { text: textOf(params), html: params.text }).versions.push(message.text);
      return true;
    },
    editMessageReplyMarkup: (params) => Boolean(Object.assign(find(params), { buttons: undefined })),
    deleteMessage: (params) => Boolean(Object.assign(find(params), { deleted: true })),
  };

  const server = createServer(async (request, response) => {
    const [, isFile, token, name] = /^(\/file)?\/bot([^/]+)\/(.+)$/.exec(request.url) ?? [];
    if (isFile && token === TOKEN) return response.end(files.get(name.replace("files/", "")));
    let body: object;
    try {
      if (token !== TOKEN) refuse("Unauthorized", 401);
      const params = paramsOf(request.headers["content-type"], await buffer(request));
      api.calls.push({ name, at: Date.now() });
      if (failures[0]?.name === name) refuse(...failures.shift().refusal);
      body = { ok: true, result: await (methods[name] ?? refuse("Not Found", 404))(params) };
    } catch (refusal) {
      body = refusal;
      if (refusal.error_code === 400) api.refused.push(refusal.description);
    }
    response
      .writeHead(body.error_code ?? 200, { "content-type": "application/json" })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function push(update) {
    if (kinds && !kinds.some((kind) => kind in update)) return;
    updates.push({ update_id: nextUpdate++, ...update });
    changes.emit("update");
  }
  const user = (id) => ({ id, is_bot: false, first_name: `User${id}` });

  const api = {
    url: `http://127.0.0.1:${server.address().port}`,
    privacyMode: true,
    administers: [],
    sent: [],
    calls: [],
    answers: [],
    refused: [],
    unacknowledged: () => updates.length,
    in: (chat) => api.sent.filter((one) => one.chat === String(chat) && !one.deleted),
    texts: (chat) => api.in(chat).map(({ text }) => text),
    /** A person writes, in private unless `group` is given. Gives the message's id. */
    say(from, text, { group, topic, photo, document, ...more } = {}) {
      const chat = group ? { id: group, type: "supergroup" } : { id: from, type: "private" };
      const message_id = nextMessage++;
      const file = { file_id: `f${message_id}` };
      const entities = [...text.matchAll(/^\/\w+(@\w+)?|(?<!\w)@\w+/g)].map(({ 0: found, index }) => ({
        type: found.startsWith("/") ? "bot_command" : "mention",
        offset: index,
        length: found.length,
      }));
      chats.add(String(chat.id));
      files.set(file.file_id, photo ?? document?.bytes);
      const content = photo
        ? {
            caption: text,
            caption_entities: entities,
            photo: [
              { file_id: "thumb", width: 90 },
              { ...file, width: 800 },
            ],
          }
        : document
          ? { caption: text, document: { ...file, file_name: document.name, file_size: document.size } }
          : { text, entities };
      const thread = topic && { is_topic_message: true, message_thread_id: topic };
      push({ message: { message_id, date: 1, chat, from: user(from), ...content, ...thread, ...more } });
      return message_id;
    },
    edit(from, message_id, text, { group } = {}) {
      const chat = group ? { id: group, type: "supergroup" } : { id: from, type: "private" };
      push({ edited_message: { message_id, date: 1, edit_date: 2, chat, from: user(from), text } });
    },
    /** A group becomes a supergroup. With `unheard`, the bot misses the service message that says so. */
    upgrade(id, to, { unheard = false } = {}) {
      moved.set(String(id), to);
      chats.add(String(to));
      const about = { message_id: nextMessage++, date: 1, chat: { id, type: "group" }, from: user(1) };
      if (!unheard) push({ message: { ...about, migrate_to_chat_id: to } });
    },
    press(from, message, label) {
      const data = message.buttons.find(({ text }) => text === label).callback_data;
      const pressed = { message_id: message.id, chat: { id: Number(message.chat) } };
      push({ callback_query: { id: `q${nextUpdate}`, from: user(from), data, message: pressed } });
    },
    /** For a gateway that has seen this many messages from an earlier server. */
    skipUpdates(count) {
      nextUpdate += count;
      nextMessage += count * 10;
    },
    open: (chat) => chats.add(String(chat)),
    failNext: (name, status, parameters?) =>
      failures.push({ name, refusal: [`Error ${status}`, status, parameters] }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return api;
}

function paramsOf(type = "", body: Buffer) {
  const boundary = /boundary=(.+)/.exec(type)?.[1];
  if (!boundary) return JSON.parse(body.toString() || "{}");
  const fields = {};
  for (const part of body.toString("latin1").split(`--${boundary}`).slice(1, -1)) {
    const split = part.indexOf("\r\n\r\n");
    const head = Buffer.from(part.slice(0, split), "latin1").toString();
    const bytes = Buffer.from(part.slice(split + 4, -2), "latin1");
    const name = /filename="?([^"\r]+)/.exec(head)?.[1];
    fields[/\bname="([^"]+)"/.exec(head)[1]] = name ? { name, bytes } : bytes.toString();
  }
  const resolved = (value) => (value.startsWith?.("attach://") ? fields[value.slice(9)] : value);
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, resolved(value)]));
}
