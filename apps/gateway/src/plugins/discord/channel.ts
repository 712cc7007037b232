import type { Button, Channel, Chat } from "@openclaw/channels";
import { digest } from "@openclaw/core";
import type { APIUser } from "discord-api-types/v10";
import { remembered } from "../channels/api.js";
import { apiFor } from "./api-client.js";
import type { DiscordOptions } from "./config.js";
import { lacks } from "./probe.js";
import { render } from "./render.js";

/** Discord fetches a link to preview it, so a link that the model was tricked into writing would leak unclicked. */
const NO_PREVIEWS = 1 << 2;
const NO_SOUND = 1 << 12;
/** An edit has to say this again, or Discord reads the mentions in the new text. */
const TAME = { allowed_mentions: { parse: [] }, flags: NO_PREVIEWS };

export function discordChannel(options: DiscordOptions): Channel {
  const api = apiFor(options.token, options.apiRoot);
  const { call } = api;
  const pathOf = ({ to, threadId = to }: Chat) => `/channels/${encodeURIComponent(threadId)}` as const;
  return {
    identify: async (signal) => `@${(await call<APIUser>("get", "/users/@me", { signal })).username}`,
    listen: async (receiver, signal) => (await import("./listen.js")).listen(api, options, receiver, signal),
    lacks: (signal) => lacks(api, options, signal),
    render: (markdown) => render(markdown, options.textChunkLimit),

    async send(chat, message) {
      const { replyTo = "", quiet } = message;
      const file = "file" in message ? message.file : undefined;
      const body = {
        ...TAME,
        ...(quiet && { flags: NO_PREVIEWS | NO_SOUND }),
        ...(/^\d+$/.test(replyTo) && {
          message_reference: { message_id: replyTo, fail_if_not_exists: false },
        }),
        ...("text" in message && {
          content: message.text,
          components: message.buttons && [rowOf(message.buttons)],
        }),
        ...(file && "url" in file && { content: file.url }),
      };
      const files = file && "bytes" in file ? [{ name: file.name, data: file.bytes }] : [];
      return (await call<{ id: string }>("post", `${pathOf(chat)}/messages`, { body, files })).id;
    },

    edit: (chat, id, content) =>
      call("patch", `${pathOf(chat)}/messages/${id}`, { body: { ...TAME, content } }),
    remove: (chat, id) => call("delete", `${pathOf(chat)}/messages/${id}`),
    typing: (chat) => call("post", `${pathOf(chat)}/typing`),

    directChat: (person) =>
      remembered(
        options.notes,
        `direct:${digest(options.token)}:${person}`,
        async () =>
          (await call<{ id: string }>("post", "/users/@me/channels", { body: { recipient_id: person } })).id,
      ),
  };
}

function rowOf(buttons: readonly Button[]): object {
  return {
    type: 1,
    components: buttons.map(({ label, data }) => ({ type: 2, style: 2, label, custom_id: data })),
  };
}
