import type { Button, Channel } from "@openclaw/channels";
import { escapeHtml } from "@openclaw/channels/markup";
import { digest } from "@openclaw/core";
import type { KnownBlock } from "@slack/web-api";
import { remembered } from "../channels/api.js";
import { clientFor, rethrow, TAME, unlessRefused, whoAmI } from "./api-client.js";
import type { SlackOptions } from "./config.js";
import { listen } from "./listen.js";
import { SCOPES } from "./manifest.js";
import { render } from "./markup.js";

/** A section holds 3,000 characters. No piece ends inside an escape. */
const SECTION = /(?:&\w+;|[\s\S]){1,580}/gu;
const SECTION_CHARS = 3000;

export function slackChannel(options: SlackOptions): Channel {
  const { botToken, appToken, rooms, notes } = options;
  const client = clientFor(botToken, options);
  return {
    identify: async (signal) => `@${(await whoAmI(client, signal)).user}`,
    listen: (receiver, signal) => listen(client, options, receiver, signal),
    render: (markdown) => render(markdown, options.textChunkLimit),

    async send({ to: channel, threadId }, message) {
      const thread = threadId ?? /^\d+\.\d+$/.exec(message.replyTo ?? "")?.[0];
      const file = "file" in message ? message.file : undefined;
      if (file && "bytes" in file) {
        const upload = { channel_id: channel, filename: file.name, file: Buffer.from(file.bytes) };
        const done = await client
          .filesUploadV2(thread ? { ...upload, thread_ts: thread } : upload)
          .catch(rethrow);
        return done.files[0]?.files?.[0]?.id ?? "";
      }
      const text = "text" in message ? message.text : escapeHtml(file?.url ?? "");
      const blocks = "text" in message && message.buttons ? blocksOf(text, message.buttons) : undefined;
      const sent = await client
        .apiCall("chat.postMessage", { ...TAME, channel, thread_ts: thread, text, blocks })
        .catch(rethrow);
      return (sent as { ts?: string }).ts ?? "";
    },

    edit: async ({ to: channel }, ts, text) =>
      void (await client.apiCall("chat.update", { ...TAME, channel, ts, text }).catch(rethrow)),
    remove: async ({ to: channel }, ts) => void (await client.chat.delete({ channel, ts }).catch(rethrow)),
    // Slack has no such sign for an app.
    typing: async () => {},

    directChat: (users) =>
      remembered(
        notes,
        `direct:${digest(botToken)}:${users}`,
        async () => (await client.conversations.open({ users }).catch(rethrow)).channel?.id ?? users,
      ),

    async lacks(signal) {
      const granted = (await whoAmI(client, signal)).response_metadata?.scopes;
      const missing = SCOPES.filter((scope) => granted && !granted.includes(scope));
      const problems =
        missing.length > 0
          ? [
              `It lacks the scopes ${missing.join(", ")}. Add them under OAuth & Permissions, and reinstall the app.`,
            ]
          : [];
      if (
        !(await clientFor(appToken, options)
          .apiCall("apps.connections.open")
          .catch(() => undefined))
      )
        problems.push(
          "Slack refuses the appToken. It needs the scope connections:write, and Socket Mode has to be on.",
        );
      for (const channel of rooms.filter((key) => /^[CG][A-Z0-9]+$/.test(key)))
        if (!(await client.conversations.info({ channel }).catch(unlessRefused))?.channel?.is_member)
          problems.push(`It is not a member of ${channel}. Invite it there.`);
      return problems.join(" ") || undefined;
    },
  };
}

/** Without `verbatim`, Slack would turn a bare @channel in a block into a mention. */
function blocksOf(text: string, buttons: readonly Button[]): KnownBlock[] {
  const pieces = text.length <= SECTION_CHARS ? [text] : (text.match(SECTION) ?? []);
  // A code block that is cut is no longer one, and its content must not be read as markup.
  const sections = pieces.map(
    (piece): KnownBlock => ({
      type: "section",
      text:
        pieces.length === 1
          ? { type: "mrkdwn", text: piece, verbatim: true }
          : { type: "plain_text", text: piece, emoji: false },
    }),
  );
  const elements = buttons.map(({ label, data }, index) => ({
    type: "button" as const,
    text: { type: "plain_text" as const, text: label },
    action_id: `openclaw-${index}`,
    value: data,
  }));
  return [...sections, { type: "actions", elements }];
}
