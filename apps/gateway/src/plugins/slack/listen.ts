import { type Receiver, TryLater } from "@openclaw/channels";
import { SocketModeClient } from "@slack/socket-mode";
import type { WebClient } from "@slack/web-api";
import { Bookmarks, conveyor } from "../channels/api.js";
import { clientOptions, rethrow, SILENT, whoAmI } from "./api-client.js";
import type { SlackOptions } from "./config.js";
import { type Message, reader } from "./incoming.js";

interface Press {
  user: { id: string; name?: string };
  channel?: { id: string };
  message?: { ts: string; thread_ts?: string; blocks?: { type: string }[] };
  actions?: { value?: string }[];
}

type Envelope = { ack(): Promise<void> } & (
  | { type: "events_api"; body: { event: Message & { type: string; channel: string; message?: Message } } }
  | { type: "interactive"; body: Press }
  | {
      type: "slash_commands";
      body: { command: string; text: string; user_id: string; channel_id: string; trigger_id: string };
    }
);

/**
 * An event is acknowledged once it is durable, and Slack sends it again until then. It gives up after some minutes,
 * so each connection also reads the known chats from their bookmarks. A message's id is the same by either way.
 */
export async function listen(
  client: WebClient,
  options: SlackOptions,
  receiver: Receiver,
  signal: AbortSignal,
): Promise<void> {
  const read = reader(client, options, await whoAmI(client, signal));
  const bookmarks = new Bookmarks(options.notes);

  async function take(channel: string, message: Message): Promise<void> {
    const incoming = await read(channel, message);
    if (!incoming) return;
    await receiver.message(incoming);
    const { kind, chat } = incoming;
    if (kind === "direct" || chat.room || options.rooms.includes("*"))
      await bookmarks.move([channel, chat.threadId].filter(Boolean).join(" "), message.ts);
  }

  async function catchUp(chat: string, oldest: string): Promise<void> {
    const [channel = "", ts] = chat.split(" ");
    const missed: Message[] = [];
    for await (const page of client.paginate(`conversations.${ts ? "replies" : "history"}`, {
      channel,
      ts,
      oldest,
    }))
      missed.push(...((page as { messages?: Message[] }).messages ?? []).filter((one) => one.ts > oldest));
    for (const message of missed.sort((a, b) => a.ts.localeCompare(b.ts)))
      events.add(() => take(channel, message));
  }

  async function press({ user, channel, message, actions }: Press): Promise<void> {
    const data = actions?.[0]?.value;
    if (!data || !channel || !message) return;
    const { text, spent } = await receiver.press({ id: user.id, name: user.name ?? user.id }, data);
    const blocks = message.blocks?.filter(({ type }) => type !== "actions") ?? [];
    await Promise.allSettled([
      client.apiCall("chat.postEphemeral", {
        channel: channel.id,
        user: user.id,
        thread_ts: message.thread_ts,
        text,
      }),
      spent && client.chat.update({ channel: channel.id, ts: message.ts, text, blocks }),
    ]);
  }

  async function handle(envelope: Envelope): Promise<void> {
    if (envelope.type === "interactive") return press(envelope.body);
    if (envelope.type === "slash_commands") {
      const { command, text, user_id: user, channel_id: channel, trigger_id: ts } = envelope.body;
      const line =
        command === "/openclaw" ? `/${text.trim().replace(/^\//, "") || "help"}` : `${command} ${text}`;
      const incoming = await read(channel, { ts, user, text: line });
      return incoming && receiver.message({ ...incoming, mentioned: true });
    }
    const { event } = envelope.body;
    if (event?.type !== "message" && event?.type !== "app_mention") return;
    if (!event.message?.edited) return take(event.channel, event);
    const revised = await read(event.channel, event.message);
    if (revised && !revised.isBot) await receiver.edited?.(revised, event.message.edited.ts);
  }

  // Read first, because new events move them.
  const marks = await bookmarks.list();
  const events = conveyor(signal);
  const socket = new SocketModeClient({
    appToken: options.appToken,
    logger: SILENT,
    autoReconnectEnabled: false,
    clientOptions: clientOptions(options),
  });
  let caughtUp: Promise<unknown> = Promise.resolve();
  socket.on("slack_event", (envelope: Envelope) => {
    // These two are never sent again, and show an error after 3 seconds.
    const isUrgent = envelope.type !== "events_api";
    if (isUrgent) envelope.ack().catch(() => {});
    void caughtUp.then(() =>
      events.add(() => handle(envelope).then(() => (isUrgent ? undefined : envelope.ack()))),
    );
  });
  // Slack ends every connection after some hours.
  socket.on("disconnected", () => events.fail(new TryLater("Slack has closed the connection.")));
  socket.on("error", () => {});
  caughtUp = (async () => {
    await socket.start().catch(rethrow);
    // A rate limit here must not keep new messages out. Slack's own retries still cover the latest ones.
    for (const [chat, oldest] of marks.toReversed())
      if (!signal.aborted) await catchUp(chat, oldest).catch(() => {});
  })().catch(events.fail);
  try {
    await events.ended;
  } finally {
    // One that is still opening is closed once it is open.
    void caughtUp.then(() => socket.disconnect()).catch(() => {});
    socket.disconnect().catch(() => {});
  }
}
