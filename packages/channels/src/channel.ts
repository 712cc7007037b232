import { OpenClawError } from "@openclaw/core";

/** A conversation in a chat app. */
export interface Chat {
  to: string;
  /** A thread or forum topic inside it. */
  threadId?: string | undefined;
  /** Whose private chat it is, in an app that gives such a chat an id of its own. The hub fills it in. */
  person?: string | undefined;
  /** The key of `groups` that applies to it, in an app where that is not its id. */
  room?: string | undefined;
}

/** A chat, and the bot that takes part in it. */
export interface Address extends Chat {
  channel: string;
  accountId: string;
}

export interface Sender {
  /** Given by the chat app, and never chosen by the person. All access is decided by it. */
  id: string;
  name: string;
}

export interface Attachment {
  name: string;
  mimeType: string;
  /** Set when it belongs to the message that is replied to. */
  isQuoted?: boolean | undefined;
  /** Set when the sender passed it on from someone else. */
  isForwarded?: boolean | undefined;
  /** Called only for senders who are let in. */
  download(): Promise<Uint8Array>;
}

export interface Incoming {
  /** Unique in its chat, and the same each time the message is handed over. */
  id: string;
  chat: Chat;
  kind: "direct" | "group";
  sender: Sender;
  /** Without a leading mention of the bot, so that a slash command starts with its slash. */
  text: string;
  /** True when it mentions the bot or replies to it. */
  mentioned: boolean;
  /** The text of the message that it replies to. */
  quoted?: string | undefined;
  /** The name of whoever wrote that. */
  quotedFrom?: string | undefined;
  /** Set when its text, or the text that it quotes, was written by someone other than its sender and the bot. */
  isSecondHand?: boolean | undefined;
  /** Set where even the owner's messages count as outside text. It completes "The session has read …". */
  exposedBy?: string | undefined;
  /** Set when another bot wrote it. A bot's own messages are never handed over. */
  isBot?: boolean | undefined;
  /** The server or workspace that its chat is part of, as a binding's `guildId` or `teamId` names it. */
  space?: string | undefined;
  /** Further ids by which a group's `allowFrom` can name the sender. */
  roles?: readonly string[] | undefined;
  attachments: Attachment[];
}

export interface Button {
  label: string;
  /** At most 64 bytes. */
  data: string;
}

export interface Receiver {
  /** Resolves once the message is durable. Do not acknowledge it, or hand over the next, before then. */
  message(message: Incoming): Promise<void>;
  /** Gives what to show to the person, and whether the buttons have served their purpose. */
  press(sender: Sender, data: string): Promise<{ text: string; spent: boolean }>;
  /** A message has a new text. `revision` is the same each time that this edit is handed over. */
  edited?(message: Incoming, revision: string): Promise<void>;
  /** A group goes on under another id. */
  moved?(from: string, to: string): Promise<void>;
  /** For an app that answers within a request: whether more is still to be sent to this chat. */
  owes?(chat: Chat): Promise<boolean>;
}

export type OutgoingFile = { name: string; asVoice?: boolean | undefined } & (
  | { bytes: Uint8Array }
  | { url: string }
);

export type Outgoing = ({ text: string; buttons?: Button[] | undefined } | { file: OutgoingFile }) & {
  replyTo?: string | undefined;
  /** Arrives without a sound. */
  quiet?: boolean | undefined;
};

/** One bot in one chat app. It only carries messages: access, sessions, retries and storage are not its concern. */
export interface Channel {
  /** Without `edit`, only finished replies are sent. Without `approve`, questions go to another app of the owner's. */
  cannot?: readonly ("edit" | "approve")[];
  /** Checks the credentials, and gives the bot's name. */
  identify(signal: AbortSignal): Promise<string>;
  /** Resolves when `signal` fires, and rejects on any failure. The next call starts with what was not acknowledged. */
  listen(receiver: Receiver, signal: AbortSignal): Promise<void>;
  /** Turns Markdown into texts in the app's own markup, each valid alone and short enough to send. Pure. */
  render(markdown: string): string[];
  /** Sends one message, whose text comes from `render`. Gives its id. */
  send(chat: Chat, message: Outgoing): Promise<string>;
  /** Succeeds also when the message has this text already. */
  edit(chat: Chat, id: string, text: string): Promise<void>;
  remove(chat: Chat, id: string): Promise<void>;
  /** Shows for a few seconds that a reply is being written. */
  typing(chat: Chat): Promise<void>;
  /** For an app in which a private chat has an id of its own: gives the one for a person, opening it if need be. */
  directChat?(person: string): Promise<string>;
  /** For an app that can keep a group's messages from a bot: says so, and what to do, if it does in one of these. */
  deafness?(groups: readonly string[], signal: AbortSignal): Promise<string | undefined>;
  /** Names the permissions that the bot needs and lacks, with where to give them. */
  lacks?(signal: AbortSignal): Promise<string | undefined>;
}

/** Thrown by a channel for a failure that may pass. After any other error, a message is not sent again. */
export class TryLater extends Error {
  override readonly name: string = "TryLater";
  /** The wait that the service asked for, if it named one. */
  readonly afterMs: number | undefined;

  constructor(message: string, afterMs?: number) {
    super(message);
    this.afterMs = afterMs;
  }
}

/** Thrown by a channel when the group that it was to write to has another id now. */
export class ChatMoved extends OpenClawError {
  readonly to: string;

  constructor(to: string) {
    super("channel_refused", `The group has moved to ${to}.`);
    this.to = to;
  }
}
