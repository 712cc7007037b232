import type { Address, Channel, Chat, Letter, Outcome } from "@openclaw/channels";
import type { ChatRules } from "@openclaw/channels/config";
import { OpenClawError, type Origin, type Target } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import { type LoadedConfig, type PluginContext, type Port, port } from "../../plugin.js";

/** With no `to`, the chat in which the owner last wrote in private, or else the first owner's. */
export interface Destination {
  /** `last` is the same as none. */
  channel?: string | undefined;
  to?: string | undefined;
  accountId?: string | undefined;
  threadId?: string | undefined;
}

export interface Delivery extends Destination {
  /** What a model said, with its silent tokens and directives still in it. */
  text: string;
  /** A key that was delivered in the last three days is not sent again. */
  key: string;
  /** Whose workspace `MEDIA:` lines are read from. The default agent's by default. */
  agentId?: string | undefined;
  /** The session in which it was said. */
  sessionKey?: string | undefined;
}

export interface AccountStatus {
  channel: string;
  accountId: string;
  enabled: boolean;
  running: boolean;
  connected: boolean;
  dmPolicy: string;
  owners: string[];
  bot: string | undefined;
  problem: string | undefined;
  /** Why the bot misses messages in its groups. Only a probe finds that out. */
  deafness?: string | undefined;
}

export type ChannelHealth = Partial<AccountStatus> & {
  configured: true;
  accounts: Record<string, AccountStatus>;
};

export interface Bound {
  changes: ConfigChange[];
  report: Record<"added" | "updated" | "skipped" | "conflicts", string[]>;
}

/** What the chat apps offer to other plugins. */
export interface Chats {
  isSetUp(loaded: LoadedConfig): boolean;
  /** Where a delivery would go. Throws `no_channel` if nowhere, so call it before paying for a turn. */
  addressFor(destination: Destination): Promise<Address>;
  /** True when only an owner reads the chat. */
  isOwnersChat(address: Address): Promise<boolean>;
  /** Sends a model's reply to a chat. Once this resolves the reply is in the outbox, which survives restarts. */
  deliver(delivery: Delivery): Promise<"queued" | "silent">;
  /** Comes before an input of the owner's from outside their chats, which may be about what they read there. */
  recall(target: Target): Promise<void>;
  /** The changes that give an agent the bots named as `<app>` or `<app>:<account>`. */
  bind(loaded: LoadedConfig, agentId: string, specs: readonly string[]): Bound;
  health(): Promise<Record<string, ChannelHealth>>;
}

export const CHATS: Port<Chats> = port("chats");

/** For a plugin that uses `CHATS` and cannot go on without them. */
export function chatsOf(context: PluginContext): Chats {
  const chats = context.find(CHATS);
  if (chats) return chats;
  throw new OpenClawError("no_channel", "This gateway has no chat channels.");
}

/** The part of an origin that makes a running gateway send the turn's reply to a chat. */
export function routeTo({
  channel,
  accountId,
  to,
  threadId,
  person,
}: Address): Pick<Origin, "channel" | "route"> {
  return { channel, route: { accountId, to, ...(threadId && { threadId }), ...(person && { person }) } };
}

/** One bot, as the config describes it. */
export interface Bot {
  accountId: string;
  /** It is connected afresh when anything in these changes, so they hold its credentials too. */
  rules: ChatRules;
  enabled: boolean;
  /** Why it cannot run. */
  problem: string | undefined;
  /** Sends no request. Throws if its credentials cannot be had. */
  connect(): Promise<Channel>;
}

export interface Guide {
  steps: string;
  /** By parameter of `channels.add`, the label of each secret. */
  secrets: Partial<Record<"botToken" | "appToken", string>>;
}

/** A chat app. Its plugin provides this, and nothing else names it. */
export interface ChannelKind {
  id: string;
  bots(loaded: LoadedConfig): Bot[];
  /** Reads a chat as people write it. With only a `person`, it means the bot's private chat with them. */
  chatOf(text: string): Chat | { person: string } | undefined;
  /** Completes "Give …", for a text that names no chat. */
  chatHint: string;
  /** What `channels add` writes into the config. */
  setUp(loaded: LoadedConfig, accountId: string, given: Record<string, string | undefined>): ConfigChange[];
  /** What to do on the service's side, and what `channels add` asks for in a terminal. */
  guide?(accountId: string): Promise<Guide>;
}

export const CHANNEL_KINDS: Port<ChannelKind> = port("channel kinds");

/** A bot's `problem` if one of these keys is set: limits that are not implemented, and that it must not run without. */
export function unsupportedIn(limits: Record<string, unknown>): string | undefined {
  const key = Object.keys(limits).find((name) => limits[name] !== undefined);
  return key && `The key "${key}" is not supported, and ignoring it would be unsafe. Remove it.`;
}

/** Sees what goes out to chats. While anyone provides `review`, replies are not shown as they grow. */
export interface Outgoing {
  /** Gives the text to send, or undefined to send nothing. */
  review?(letter: Letter): Promise<string | undefined>;
  settled?(letter: Letter, outcome: Outcome): void;
}

export const OUTGOING: Port<Outgoing> = port("outgoing messages");

export { saveInbound } from "./files.js";
export { accountsIn, changesFor, forgiving, type Notes, notesOf, remembered, secretOf } from "./kit.js";
export { type Place, roomFrom, roomShape, unsupported, userIds } from "./rooms.js";
export { Bookmarks, conveyor, download } from "./stream.js";
