import type { Incoming } from "@openclaw/channels";
import { OpenClawError } from "@openclaw/core";
import type { WebClient } from "@slack/web-api";
import { download } from "../channels/api.js";
import { unlessRefused } from "./api-client.js";
import type { SlackOptions } from "./config.js";
import { plainOf } from "./markup.js";

/** The other subtypes are notices of Slack's own. */
const SPOKEN = [undefined, "file_share", "thread_broadcast", "me_message", "bot_message"];

export interface Message {
  ts: string;
  subtype?: string;
  text?: string;
  user?: string;
  bot_id?: string;
  thread_ts?: string;
  parent_user_id?: string;
  latest_reply?: string;
  edited?: { ts: string };
  files?: { name?: string; mimetype?: string; url_private_download?: string }[];
  attachments?: { is_share?: boolean; author_name?: string; text?: string }[];
}

export interface Me {
  user_id?: string | undefined;
  bot_id?: string | undefined;
  team_id?: string | undefined;
}

/** Gives the function that reads a message. Undefined stands for what nobody said to the bot. */
export function reader(
  client: WebClient,
  options: SlackOptions,
  me: Me,
): (channel: string, message: Message) => Promise<Incoming | undefined> {
  const { rooms, botToken, apiRoot, dm } = options;
  const describe = cached(
    async (channel) => (await client.conversations.info({ channel }).catch(unlessRefused))?.channel,
  );
  const nameOf = cached(async (user) => {
    const found = (await client.users.info({ user }).catch(() => undefined))?.user;
    return found?.real_name || found?.name || user;
  });

  /** The token goes with the request, and an app can share a file that lies anywhere. */
  async function fetchFile(url = ""): Promise<Uint8Array> {
    const origin = URL.canParse(url) ? new URL(url).origin : "";
    if (!/^https:\/\/[\w.-]+\.slack\.com$/.test(origin) && !(apiRoot && origin === new URL(apiRoot).origin))
      throw new OpenClawError("invalid_media", "It is not stored at Slack.");
    return download(url, { headers: { authorization: `Bearer ${botToken}` } });
  }

  return async (to, message) => {
    const { ts: id, text = "", user, bot_id: bot, thread_ts: thread, files = [] } = message;
    const from = user ?? bot;
    if (!from || user === me.user_id || (bot && bot === me.bot_id) || !SPOKEN.includes(message.subtype))
      return undefined;
    const isDirect = to.startsWith("D");
    const place = isDirect ? undefined : await describe(to);
    if (place?.is_mpim && !dm?.groupEnabled) return undefined;
    const room = [to, `team:${me.team_id}:channel:${to}`, place?.name].find(
      (key) => key && rooms.includes(key),
    );
    const shared = message.attachments?.find(({ is_share }) => is_share);
    const own = plainOf(text.replace(new RegExp(`^\\s*<@${me.user_id}(\\|[^>]*)?>\\s*`), ""));
    if (!text && !shared && files.length === 0) return undefined;
    return {
      id,
      kind: isDirect ? "direct" : "group",
      chat: { to, ...(thread && thread !== id && { threadId: thread }), ...(room && { room }) },
      space: me.team_id,
      sender: { id: from, name: await nameOf(from) },
      isBot: Boolean(bot),
      // Slack keeps a text that starts with a slash to itself, unless a space comes first.
      text: own.trim() || (shared || files.length > 0 ? "" : "[A mention, with no text]"),
      mentioned: text.includes(`<@${me.user_id}`) || message.parent_user_id === me.user_id,
      ...(shared && {
        quoted: plainOf(shared.text ?? ""),
        quotedFrom: shared.author_name,
        isSecondHand: true,
      }),
      attachments: files.map(
        ({ name = "file", mimetype = "application/octet-stream", url_private_download: url }) => ({
          name,
          mimeType: mimetype,
          download: () => fetchFile(url),
        }),
      ),
    };
  };
}

function cached<Value>(look: (id: string) => Promise<Value>): (id: string) => Promise<Value> {
  const known = new Map<string, Value>();
  return async (id) => {
    if (!known.has(id)) known.set(id, await look(id));
    return known.get(id) as Value;
  };
}
