import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import { type Receiver, TryLater } from "@openclaw/channels";
import { messageOf } from "@openclaw/core";
import type { APIInteraction, APIUser, GatewayDispatchPayload } from "discord-api-types/v10";
import { Bookmarks, conveyor } from "../channels/api.js";
import { type Api, unlessRefused } from "./api-client.js";
import type { DiscordOptions } from "./config.js";
import { incomingOf, type Message, places } from "./incoming.js";
import { acknowledge, interact, registerCommands } from "./interactions.js";
import { NO_INTENT } from "./probe.js";
import { openRelay } from "./relay.js";

/** Servers, their messages, and direct messages. */
const INTENTS = (1 << 0) | (1 << 9) | (1 << 12);
const MESSAGE_CONTENT = 1 << 15;
/** Closing with 1000 would end the session, and with it what Discord keeps for us. */
const RESUMABLE = 4200;
/** Discord resets the token of a bot that signs in 1,000 times a day. */
const REFUSED_WAIT_MS = 120_000;
const PAGE = 100;

/**
 * Discord takes no acknowledgements. So the session is stored with the number of the last event that is durable, and
 * resuming from there replays the rest. When the session has lapsed, the known chats are read from their bookmarks.
 */
export async function listen(
  api: Api,
  options: DiscordOptions,
  receiver: Receiver,
  signal: AbortSignal,
): Promise<void> {
  const { token, notes, rooms, intents } = options;
  const me = (await api.call<APIUser>("get", "/users/@me", { signal })).id;
  const bookmarks = new Bookmarks(notes);
  const whereIs = places(api, rooms);
  let session = (await notes.get<SessionInfo>(`session:${me}`)) ?? null;

  async function take(message: Message, isEdit = false): Promise<void> {
    const where = message.author && message.author.id !== me ? await whereIs(message.channel_id) : undefined;
    const incoming = where && where.chat.room !== "none" && incomingOf(message, where, me);
    if (!incoming) return;
    if (!isEdit) {
      await receiver.message(incoming);
      await bookmarks.move(message.channel_id, message.id);
    } else if (message.edited_timestamp && !incoming.isBot)
      await receiver.edited?.(incoming, message.edited_timestamp);
  }

  async function catchUp(channel: string, after: string): Promise<void> {
    const query = new URLSearchParams({ after, limit: String(PAGE) });
    const page =
      (await api
        .call<Message[]>("get", `/channels/${channel}/messages`, { query, signal })
        .catch(unlessRefused)) ?? [];
    const guild = page.length > 0 && (await whereIs(channel))?.space;
    page.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
    for (const message of page) {
      // Only an event says which roles its author has.
      const member = guild
        ? await api
            .call<Message["member"]>("get", `/guilds/${guild}/members/${message.author.id}`)
            .catch(unlessRefused)
        : undefined;
      await take({ ...message, ...(member && { member }) });
    }
    if (page.length === PAGE) await catchUp(channel, page.at(-1)?.id ?? after);
  }

  async function handle(
    { t: type, d: data }: GatewayDispatchPayload,
    acknowledged: unknown,
  ): Promise<boolean> {
    if (type === "READY") {
      registerCommands(api, data.application.id).catch(() => {});
      for (const [channel, after] of await bookmarks.list()) await catchUp(channel, after);
    } else if (type === "MESSAGE_CREATE" || type === "MESSAGE_UPDATE")
      await take(data as Message, type === "MESSAGE_UPDATE");
    else if (type === "INTERACTION_CREATE") {
      await acknowledged;
      const where = data.channel && (await whereIs(data.channel.id));
      if (where) await interact(api, data, where, receiver);
    } else return false;
    return true;
  }

  const events = conveyor(signal);
  const relay = await openRelay((error) => fail(error));
  const manager = new WebSocketManager({
    token,
    rest: api.rest,
    intents: INTENTS | (intents?.messageContent === false ? 0 : MESSAGE_CONTENT),
    shardCount: 1,
    retrieveSessionInfo: () => session && { ...session, resumeURL: relay.wrap(session.resumeURL) },
    updateSessionInfo(_, next) {
      session = next && { ...next, resumeURL: relay.unwrap(next.resumeURL) };
    },
  });
  const locate = manager.fetchGatewayInformation.bind(manager);
  manager.fetchGatewayInformation = async (force) => {
    const found = await locate(force);
    return { ...found, url: relay.wrap(found.url) };
  };
  const fail = (error: unknown): void =>
    events.fail(
      /intents/i.test(messageOf(error))
        ? new TryLater(NO_INTENT, REFUSED_WAIT_MS)
        : new TryLater(`Discord's gateway failed. ${messageOf(error)}`),
    );
  manager.on(WebSocketShardEvents.Error, fail);
  manager.on(WebSocketShardEvents.Dispatch, (event) => {
    const reached = session && { ...session, sequence: event.s };
    const acknowledged = event.t === "INTERACTION_CREATE" && acknowledge(api, event.d as APIInteraction);
    events.add(
      async () =>
        (await handle(event, acknowledged)) && notes.update(`session:${me}`, () => reached ?? undefined),
    );
  });
  manager.connect().catch(fail);
  try {
    await events.ended;
  } finally {
    await Promise.resolve(manager.destroy({ code: RESUMABLE })).finally(relay.close);
  }
}
