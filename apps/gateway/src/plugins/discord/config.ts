import { chatRulesShape } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { forgiving, type Notes, roomShape, unsupported } from "../channels/api.js";

const { groups: _groups, groupAllowFrom: _groupAllowFrom, ...rules } = chatRulesShape;

const place = {
  ...roomShape,
  roles: setting(
    z.array(z.string()),
    "The ids of the roles whose members are answered here, beside `users`.",
  ),
};

const account = z.object({
  ...rules,
  groupPolicy: setting(
    z.enum(["allowlist", "open", "disabled"]),
    "Which servers are answered in. `allowlist` means those in `guilds`.",
    { default: "allowlist" },
  ),
  token: setting(
    z.string(),
    "The bot's token. The default account can also take it from `DISCORD_BOT_TOKEN`.",
    { secret: true },
  ),
  apiRoot: setting(z.url(), "The address of Discord's API.", { default: "https://discord.com/api" }),
  textChunkLimit: setting(z.int().positive(), "A reply with more characters than this is split.", {
    default: 2000,
  }),
  guilds: setting(
    z.record(
      z.string(),
      z.object({
        ...place,
        channels: setting(
          z.record(z.string(), z.object(place)),
          "Settings of its channels, by id, name or `*`. Once this is set, others are ignored.",
        ),
      }),
    ),
    "Settings of servers, by id, name or `*`. Once this is set, others are ignored.",
  ),
  dm: setting(
    z.object({
      enabled: setting(z.boolean(), "`false` ignores direct messages."),
      policy: rules.dmPolicy,
      allowFrom: rules.allowFrom,
    }),
    "An older place for `dmPolicy` and `allowFrom`.",
  ),
  intents: setting(
    z.object({
      messageContent: setting(
        z.boolean(),
        "`false` runs without the Message Content intent, and so without a channel's talk.",
        { default: true },
      ),
    }),
    "What the bot asks Discord for.",
  ),
  proxy: unsupported,
  actions: setting(
    z.record(z.string(), z.unknown()),
    "The agent can only send messages. Turning `messages` off is not supported, and keeps the account from starting.",
  ),
  dms: unsupported,
  execApprovals: unsupported,
});

const discord = account.extend({
  accounts: setting(
    z.record(z.string(), account),
    "More bots, by id. Each has its own token and inherits the other keys.",
  ),
});

export const config = z.object({
  channels: setting(
    z.object({ discord: setting(forgiving(discord), "The Discord bot.") }),
    "The chat services through which people reach the agents.",
  ),
});

export type DiscordKeys = z.infer<typeof account>;

export interface DiscordOptions extends Pick<DiscordKeys, "apiRoot" | "textChunkLimit" | "intents"> {
  token: string;
  /** The keys of the account's `groups`. */
  rooms: readonly string[];
  notes: Notes;
}
