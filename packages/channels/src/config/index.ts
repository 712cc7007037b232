import { setting } from "@openclaw/internal/config";
// The only part of the package that a gateway without channels loads.
import * as z from "zod";

const text = z.string().optional();
const flag = z.boolean().optional();
const id = z.union([z.string(), z.number()]);
const ids = z.array(id).optional();
const groupPolicy = z.enum(["allowlist", "open", "disabled"]).optional();
/** A limit that is not implemented. It stays in the parsed config, so that its account can refuse to start. */
const unsupported = z.unknown().optional();

const room = {
  enabled: flag,
  groupPolicy,
  requireMention: flag,
  allowFrom: ids,
  systemPrompt: text,
  agentId: text,
  tools: unsupported,
  toolsBySender: unsupported,
  skills: unsupported,
};

const rules = {
  enabled: flag,
  dmPolicy: z.enum(["pairing", "allowlist", "open", "disabled"]).optional(),
  allowFrom: ids,
  groupPolicy,
  groupAllowFrom: ids,
  groups: z
    .record(z.string(), z.object({ ...room, topics: z.record(z.string(), z.object(room)).optional() }))
    .optional(),
  replyToMode: z.enum(["off", "first", "all", "batched"]).optional(),
  streaming: z.union([z.boolean(), z.string(), z.object({ mode: text })]).optional(),
};

const telegramAccount = z.object({
  ...rules,
  botToken: text,
  tokenFile: setting(z.string(), "A file that holds the token.", { secretFile: true }),
  apiRoot: text,
  textChunkLimit: z.int().positive().optional(),
  webhookUrl: unsupported,
  proxy: unsupported,
  actions: unsupported,
  direct: unsupported,
  dms: unsupported,
  execApprovals: unsupported,
});

export const channelsSchema = z.object({
  defaults: z.object({ groupPolicy }).optional(),
  telegram: telegramAccount.extend({ accounts: z.record(z.string(), telegramAccount).optional() }).optional(),
});

const match = {
  channel: z.string(),
  accountId: text,
  peer: z.object({ kind: z.enum(["direct", "dm", "group", "channel"]), id }).optional(),
  guildId: text,
  teamId: text,
};

export const bindingsSchema = z.array(
  z.union([
    z.object({ agentId: z.string(), match: z.object(match) }),
    // Published configs also leave out `match`. Strict, because ignoring a condition would widen the binding.
    z.strictObject({ agentId: z.string(), ...match }).transform((flat) => {
      const { agentId: _, ...conditions } = flat;
      return { ...flat, match: conditions };
    }),
  ]),
);

/** The keys under `session` that say which session a chat talks to. */
export const chatSessionShape = {
  dmScope: z.enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"]).optional(),
  identityLinks: z.record(z.string(), z.array(z.string())).optional(),
  sendPolicy: unsupported,
};

export const commandsSchema = z.object({ ownerAllowFrom: ids, allowFrom: unsupported });

/** Who may talk to one bot, and how it replies. Every channel has these keys. */
export type ChatRules = z.infer<z.ZodObject<typeof rules>>;
export type TelegramAccount = z.infer<typeof telegramAccount>;
export type Binding = { agentId: string; match: z.infer<z.ZodObject<typeof match>> };
export type ChatSessions = z.infer<z.ZodObject<typeof chatSessionShape>>;
