import type { Agent } from "node:http";
import { chatRulesShape } from "@openclaw/channels/config";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";
import { forgiving, type Notes, roomShape, unsupported } from "../channels/api.js";

const { groups: _groups, groupAllowFrom: _groupAllowFrom, ...rules } = chatRulesShape;

const account = z.object({
  ...rules,
  groupPolicy: setting(
    z.enum(["allowlist", "open", "disabled"]),
    "Which channels are answered in. `allowlist` means those in `channels`.",
    { default: "allowlist" },
  ),
  replyToMode: setting(
    z.enum(["off", "first", "all", "batched"]),
    "Any value but `off` puts a reply in a thread under the message that it answers.",
    { default: "off" },
  ),
  botToken: setting(
    z.string(),
    "The bot's token. The default account can also take it from `SLACK_BOT_TOKEN`.",
    { secret: true },
  ),
  appToken: setting(
    z.string(),
    "The app-level token. The default account can also take it from `SLACK_APP_TOKEN`.",
    { secret: true },
  ),
  mode: setting(z.string(), "Only `socket` is supported. With any other, the account refuses to start.", {
    default: "socket",
  }),
  signingSecret: setting(z.string(), "Not used, because events come over Socket Mode.", { secret: true }),
  apiRoot: setting(z.url(), "The address of Slack's Web API.", { default: "https://slack.com/api" }),
  textChunkLimit: setting(z.int().positive(), "A reply with more characters than this is split.", {
    default: 4000,
  }),
  requireMention: roomShape.requireMention,
  channels: setting(z.record(z.string(), z.object(roomShape)), "Settings of channels, by id, name or `*`."),
  dm: setting(
    z.object({
      enabled: setting(z.boolean(), "`false` ignores direct messages."),
      policy: rules.dmPolicy,
      allowFrom: rules.allowFrom,
      groupEnabled: setting(z.boolean(), "Treats direct messages among several people as channels.", {
        default: false,
      }),
      groupChannels: unsupported,
    }),
    "Settings of direct messages, and an older place for `dmPolicy` and `allowFrom`.",
  ),
  actions: setting(
    z.record(z.string(), z.unknown()),
    "The agent can only send messages. Turning `messages` off is not supported, and keeps the account from starting.",
  ),
  dms: unsupported,
  execApprovals: unsupported,
});

const slack = account.extend({
  accounts: setting(
    z.record(z.string(), account),
    "More bots, by id. Each has its own tokens and inherits the other keys.",
  ),
});

export const config = z.object({
  channels: setting(
    z.object({ slack: setting(forgiving(slack), "The Slack app.") }),
    "The chat services through which people reach the agents.",
  ),
});

export type SlackKeys = z.infer<typeof account>;

export interface SlackOptions extends Pick<SlackKeys, "apiRoot" | "textChunkLimit" | "dm"> {
  botToken: string;
  appToken: string;
  /** The keys of the account's `groups`. */
  rooms: readonly string[];
  notes: Notes;
  /** Leads through the environment's proxy. */
  agent?: Agent | undefined;
}
