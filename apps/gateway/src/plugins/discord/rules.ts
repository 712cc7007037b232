import type { ChatRules } from "@openclaw/channels/config";
import { type Place, roomFrom, unsupportedIn, userIds } from "../channels/api.js";
import type { DiscordKeys } from "./config.js";

/** A role among the ids of users, as Discord marks it in a mention. */
export const roleId = (id: string): string => `&${id.replace(/^role:/, "")}`;

export function rulesOf(keys: DiscordKeys): ChatRules {
  const { dm } = keys;
  const rooms = placesOf(keys).map(([key, place]) => [key, roomFrom(place, place.roles?.map(roleId))]);
  return {
    ...keys,
    dmPolicy: dm?.enabled === false ? "disabled" : (keys.dmPolicy ?? dm?.policy),
    allowFrom: userIds(keys.allowFrom ?? dm?.allowFrom),
    groups: Object.fromEntries(rooms),
  };
}

export function problemOf(keys: DiscordKeys): string | undefined {
  const { proxy, dms, execApprovals, actions } = keys;
  const isNarrowed = placesOf(keys).some(
    ([, place]) => place.ignoreOtherMentions && place.requireMention === false,
  );
  return unsupportedIn({
    ...{ proxy, dms, execApprovals },
    "actions.messages": actions?.messages === false || undefined,
    ignoreOtherMentions: isNarrowed || undefined,
  });
}

/** By `<server>/<channel>`, with each channel inheriting from its server. */
function placesOf({
  guilds = {},
  groupPolicy,
}: DiscordKeys): [string, Place & { roles?: string[] | undefined }][] {
  if (Object.keys(guilds).length === 0) return groupPolicy === "open" ? [["*/*", {}]] : [];
  return Object.entries(guilds).flatMap(([guildId, { channels = {}, ...guild }]) =>
    Object.entries(Object.keys(channels).length > 0 ? channels : { "*": {} }).map(
      ([id, own]): [string, Place] => [
        `${slugOf(guildId)}/${slugOf(id)}`,
        { ...guild, ...own, ...(guild.enabled === false && { enabled: false }) },
      ],
    ),
  );
}

/** The key among `rooms` that applies, given a server's and a channel's ids and name, the most specific first. */
export function roomFor(
  rooms: readonly string[],
  server: readonly string[],
  channel: readonly string[],
): string {
  const guild = server.map(slugOf).find((name) => rooms.some((key) => key.startsWith(`${name}/`))) ?? "*";
  return (
    [...channel, "*"].map((name) => `${guild}/${slugOf(name)}`).find((key) => rooms.includes(key)) ?? "none"
  );
}

export function slugOf(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^#/, "")
    .replace(/[\s_/]+/g, "-");
}
