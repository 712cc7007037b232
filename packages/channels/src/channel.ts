/** A conversation in a chat app. */
export interface Chat {
  to: string;
  /** A thread or forum topic inside it. */
  threadId?: string | undefined;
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
