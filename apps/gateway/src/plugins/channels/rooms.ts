// The way in which the config describes people and channels of apps that are made for teams.
import type { ChatRules } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const unsupported = setting(
  z.unknown(),
  "This limit is not supported, so an account to which it applies refuses to start.",
);

export const roomShape = {
  enabled: setting(z.boolean(), "`false` ignores this place.", { default: true }),
  allow: setting(z.boolean(), "An older name of `enabled`."),
  requireMention: setting(z.boolean(), "Answers only messages that address the bot.", { default: true }),
  users: setting(
    z.array(z.union([z.string(), z.number()])),
    "The ids of the users who are answered here. Unless set, everyone is.",
  ),
  systemPrompt: setting(z.string(), "More instructions for turns that start here."),
  tools: unsupported,
  toolsBySender: unsupported,
  skills: unsupported,
  ignoreOtherMentions: setting(
    z.boolean(),
    "`true` is not supported without `requireMention`, and keeps the account from starting.",
  ),
};

export type Place = z.infer<z.ZodObject<typeof roomShape>>;

/** Reads `123`, `user:123` and `<@123>` alike. */
export function userIds(list: readonly (string | number)[] | undefined): string[] | undefined {
  return list?.map((entry) =>
    String(entry)
      .trim()
      .replace(/^user:|^<@!?|>$/gi, ""),
  );
}

/** Listing a place lets in all its members, unless it names some. */
export function roomFrom(
  place: Place,
  roles: readonly string[] = [],
): NonNullable<ChatRules["groups"]>[string] {
  const { enabled, allow, requireMention, users, systemPrompt, tools, toolsBySender, skills } = place;
  const named = [...(userIds(users) ?? []), ...roles];
  return {
    ...{ requireMention, systemPrompt, tools, toolsBySender, skills },
    enabled: enabled !== false && allow !== false,
    allowFrom: named.length > 0 ? named : ["*"],
  };
}
