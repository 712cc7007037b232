import type { Incoming, Sender } from "@openclaw/channels";
import type { APIAttachment, APIMessage, APIUser } from "discord-api-types/v10";
import { download } from "../channels/api.js";
import { type Api, unlessRefused } from "./api-client.js";
import { roleId, roomFor } from "./rules.js";

/** A plain message, and a reply. The other types are notices of Discord's own. */
const SPOKEN = [0, 19];
const THREADS = [10, 11, 12];
const DIRECT = 1;
const PLACE_MS = 10 * 60_000;

export type Message = APIMessage & { member?: { nick?: string | null; roles: string[] } };
export type Where = Pick<Incoming, "chat" | "kind" | "space">;
type Described = { id: string; type: number; name?: string; guild_id?: string; parent_id?: string };

/** Gives the function that says where a channel is. A thread counts as part of its channel. */
export function places({ call }: Api, rooms: readonly string[]): (id: string) => Promise<Where | undefined> {
  const known = new Map<string, Described>();
  let since = Date.now();
  async function describe(
    id: string,
    kind: "channels" | "guilds" = "channels",
  ): Promise<Described | undefined> {
    if (Date.now() - since > PLACE_MS) {
      known.clear();
      since = Date.now();
    }
    const found =
      known.get(kind + id) ?? (await call<Described>("get", `/${kind}/${id}`).catch(unlessRefused));
    if (found) known.set(kind + id, found);
    return found;
  }
  return async (id) => {
    const own = await describe(id);
    if (!own?.guild_id) return own?.type === DIRECT ? { kind: "direct", chat: { to: id } } : undefined;
    const parent = THREADS.includes(own.type) && own.parent_id ? await describe(own.parent_id) : own;
    if (!parent) return undefined;
    const guild = rooms.some((key) => !/^(\d+|\*)\//.test(key))
      ? await describe(own.guild_id, "guilds")
      : undefined;
    // A name must not pass for an id.
    const named = (name = ""): string[] => (/^[#\s]*\d*\s*$/.test(name) ? [] : [name]);
    // Anyone can name a thread, so only its channel's name counts.
    const room = roomFor(
      rooms,
      [own.guild_id, ...named(guild?.name)],
      [id, parent.id, ...named(parent.name)],
    );
    return {
      kind: "group",
      space: own.guild_id,
      chat: { to: parent.id, room, ...(parent !== own && { threadId: id }) },
    };
  };
}

export function senderOf({ id, username, global_name }: APIUser, nick?: string | null): Sender {
  return { id, name: `${nick ?? global_name ?? username} (@${username})` };
}

export function incomingOf(message: Message, where: Where, me: string): Incoming | undefined {
  const { id, author, member, mentions, referenced_message: answered } = message;
  if (author.id === me || !SPOKEN.includes(message.type)) return undefined;
  const forwarded = (message.message_snapshots ?? []).map((snapshot) => snapshot.message);
  const own = message.content
    .replace(new RegExp(`^\\s*<@!?${me}>\\s*`), "")
    .replace(/<@!?(\d+)>/g, (whole, user) => {
      const name = mentions.find((one) => one.id === user)?.username;
      return name ? `@${name}` : whole;
    });
  const stickers = (message.sticker_items ?? []).map(({ name }) => `[Sticker ${name}]`);
  const text = [own, ...stickers, ...forwarded.map(({ content }) => `[Forwarded]\n${content}`)]
    .filter(Boolean)
    .join("\n");
  const attachments = [
    ...message.attachments.map(fileOf),
    ...forwarded.flatMap((one) => one.attachments.map((file) => ({ ...fileOf(file), isForwarded: true }))),
    ...(answered?.attachments ?? []).map((file) => ({ ...fileOf(file), isQuoted: true })),
  ];
  if (!text && !message.content && attachments.length === 0) return undefined;
  return {
    ...{ id, ...where, attachments },
    text: text || (attachments.length > 0 ? "" : "[A mention, with no text]"),
    sender: senderOf(author, member?.nick),
    roles: member?.roles.map(roleId),
    isBot: Boolean(author.bot || message.webhook_id),
    mentioned: mentions.some((one) => one.id === me) || answered?.author.id === me,
    quoted: answered?.content,
    quotedFrom: answered ? senderOf(answered.author).name : undefined,
    isSecondHand: forwarded.length > 0 || Boolean(answered && ![me, author.id].includes(answered.author.id)),
  };
}

function fileOf({
  filename,
  content_type = "application/octet-stream",
  url,
}: APIAttachment): Incoming["attachments"][number] {
  return { name: filename, mimeType: content_type.replace(/;.*/, ""), download: () => download(url) };
}
