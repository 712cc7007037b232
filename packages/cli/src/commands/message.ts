import { resolve } from "node:path";
import type { Command } from "commander";
import { action } from "../action.js";

interface Flags {
  channel?: string;
  account?: string;
  target?: string;
  threadId?: string;
  message?: string;
  media?: string[];
  replyTo?: string;
  silent?: boolean;
  dryRun?: boolean;
}

export function define(message: Command): void {
  const send = message
    .command("send")
    .description("Send a message or a file to a chat, with no model call")
    .option("--channel <name>", "which chat app")
    .option("--account <id>", "which bot")
    .option("-t, --target <chat>", "a chat id or public @name; the owner by default")
    .option("--thread-id <id>", "a topic in that chat")
    .option("-m, --message <text>", "the text, as Markdown")
    .option("--media <path-or-url...>", "attach files")
    .option("--reply-to <id>", "reply to this message")
    .option("--silent", "arrive without a sound")
    .option("--dry-run", "check it and send nothing");
  action<Flags>(send, 'message send --message "백업 완료"', async ({ gateway, flags }) => {
    const { account, target, media = [], json: _, ...same } = flags;
    const result = await gateway.request("message.send", {
      ...same,
      accountId: account,
      to: target,
      media: media.map((source) => (/^https?:\/\//i.test(source) ? source : resolve(source))),
      idempotencyKey: crypto.randomUUID(),
    });
    const { payload, channel, to } = result;
    const text = !payload
      ? `Would send to ${channel} ${to}.`
      : payload.status === "sent"
        ? `Sent to ${channel} ${to}.`
        : `Not sent yet. ${payload.reason}\nIt is in the outbox, and \`openclaw gateway\` keeps trying.`;
    return { json: result, text };
  });
}
