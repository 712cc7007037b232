// The only part of the package that a gateway without channels loads.
import { setting } from "@openclaw/internal/config";
import * as z from "zod";

const id = z.union([z.string(), z.number()]);

const room = {
  enabled: setting(z.boolean(), "`false` ignores this group or topic.", { default: true }),
  groupPolicy: setting(
    z.enum(["allowlist", "open", "disabled"]),
    "Who is answered here, in place of the account's policy.",
  ),
  requireMention: setting(z.boolean(), "Answers only messages that address the bot.", { default: true }),
  allowFrom: setting(z.array(id), "The senders who are answered here, in place of the account's list."),
  systemPrompt: setting(z.string(), "More instructions for turns that start here."),
  agentId: setting(z.string(), "The agent that answers here."),
  tools: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
  toolsBySender: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
  skills: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
};

const rules = {
  enabled: setting(z.boolean(), "`false` keeps the account from starting.", { default: true }),
  dmPolicy: setting(
    z.enum(["pairing", "allowlist", "open", "disabled"]),
    "Who may write to the bot directly. `pairing` gives strangers a code to have approved, and `open` needs `*` in `allowFrom`.",
    { default: "pairing" },
  ),
  allowFrom: setting(z.array(id), "The ids of the users who may write to the bot."),
  groupPolicy: setting(
    z.enum(["allowlist", "open", "disabled"]),
    "Who is answered in groups. `allowlist` means owners and those in `groupAllowFrom`.",
    { default: "allowlist" },
  ),
  groupAllowFrom: setting(
    z.array(id),
    "The ids of the users who are answered in groups. Unless set, `allowFrom` is used.",
  ),
  groups: setting(
    z.record(
      z.string(),
      z.object({
        ...room,
        topics: setting(z.record(z.string(), z.object(room)), "Settings of the group's topics, by id."),
      }),
    ),
    "Settings of groups, by id or `*`. Once this is set, other groups are ignored.",
  ),
  historyLimit: setting(
    z.int().nonnegative(),
    "How many of a group's messages since the last reply the agent sees when it is addressed. `0` keeps none.",
    { default: 50 },
  ),
  allowBots: setting(
    z.union([z.boolean(), z.literal("mentions")]),
    "Answers other bots in Discord and Slack, at most 5 times in a chat until a person writes there.",
    { default: false },
  ),
  replyToMode: setting(
    z.enum(["off", "first", "all", "batched"]),
    "Any value but `off` makes a reply quote the message that it answers.",
    { default: "off" },
  ),
  streaming: setting(
    z.union([
      z.boolean(),
      z.string(),
      z.object({ mode: setting(z.string(), "`off` sends only the finished reply.") }),
    ]),
    "Shows a reply while it is written. `false` or `off` sends only the finished reply.",
    { default: true },
  ),
};

/** The keys that every chat app has, for its own schema to pick from. */
export const chatRulesShape = rules;

const telegramAccount = z.object({
  ...rules,
  botToken: setting(
    z.string(),
    "The bot's token. The default account can also take it from `TELEGRAM_BOT_TOKEN`.",
    { secret: true },
  ),
  tokenFile: setting(z.string(), "A file that holds the token.", { secretFile: true }),
  apiRoot: setting(z.string(), "The address of the Bot API server.", { default: "https://api.telegram.org" }),
  textChunkLimit: setting(z.int().positive(), "A reply with more characters than this is split.", {
    default: 4000,
  }),
  webhookUrl: setting(
    z.unknown(),
    "The public HTTPS address to which Telegram posts messages, in place of polling.",
  ),
  webhookSecret: setting(z.string(), "What Telegram proves itself with. `webhookUrl` needs it.", {
    secret: true,
  }),
  webhookHost: setting(z.string(), "The address on which the webhook listens.", { default: "127.0.0.1" }),
  webhookPort: setting(z.int().min(0).max(65_535), "The port on which the webhook listens.", {
    default: 8787,
  }),
  webhookPath: setting(z.string(), "The path that the webhook serves.", { default: "/telegram-webhook" }),
  proxy: setting(z.unknown(), "The URL of an HTTP or HTTPS proxy for all requests to Telegram.", {
    secret: true,
  }),
  actions: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
  direct: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
  dms: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
  execApprovals: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
});

export const channelsSchema = z.object({
  defaults: setting(
    z.object({
      groupPolicy: setting(
        z.enum(["allowlist", "open", "disabled"]),
        "Who is answered in groups, where an account does not say.",
        { default: "allowlist" },
      ),
    }),
    "Settings for every channel.",
  ),
  telegram: setting(
    telegramAccount.extend({
      accounts: setting(
        z.record(z.string(), telegramAccount),
        "More bots, by id. Each has its own token and inherits the other keys.",
      ),
    }),
    "The Telegram bot.",
  ),
});

const match = {
  channel: z.string().describe("The channel that the binding applies to."),
  accountId: setting(z.string(), "The account that it applies to, or `*` for all.", { default: "default" }),
  peer: setting(
    z.object({
      kind: z.enum(["direct", "dm", "group", "channel"]).describe("The kind of chat. `dm` means `direct`."),
      id: id.describe("The id of the chat."),
    }),
    "The one chat that it applies to.",
  ),
  guildId: setting(z.string(), "The Discord server that it applies to."),
  teamId: setting(z.string(), "The Slack workspace that it applies to."),
};

export const bindingsSchema = z.array(
  z.union([
    z.object({
      agentId: z.string().describe("The agent that answers."),
      match: z.object(match).describe("The chats that go to this agent."),
    }),
    // Published configs also leave out `match`. Strict, because ignoring a condition would widen the binding.
    z
      .strictObject({ agentId: z.string().describe("The agent that answers."), ...match })
      .transform((flat) => {
        const { agentId: _, ...conditions } = flat;
        return { ...flat, match: conditions };
      }),
  ]),
);

/** The keys under `session` that say which session a chat talks to. */
export const chatSessionShape = {
  dmScope: setting(
    z.enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"]),
    "Which direct chats share a session. With `main`, the owner's share the terminal's, and each guest has one apart.",
    { default: "main" },
  ),
  identityLinks: setting(
    z.record(z.string(), z.array(z.string())),
    "For each person's name, the ids on different channels that share that person's session.",
  ),
  sendPolicy: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
};

export const commandsSchema = z.object({
  ownerAllowFrom: setting(z.array(id), "The ids of the users who are owners."),
  allowFrom: setting(
    z.unknown(),
    "This limit is not supported, so an account to which it applies refuses to start.",
  ),
});

/** Who may talk to one bot, and how it replies. Every channel has these keys. */
export type ChatRules = z.infer<z.ZodObject<typeof rules>>;
export type TelegramAccount = z.infer<typeof telegramAccount>;
export type Binding = { agentId: string; match: z.infer<z.ZodObject<typeof match>> };
export type ChatSessions = z.infer<z.ZodObject<typeof chatSessionShape>>;
