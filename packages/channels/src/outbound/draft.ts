import type { Address, Channel } from "../channel.js";
import { TryLater } from "../channel.js";
import { parseReply, visibleSoFar } from "./directives.js";

/** Telegram allows about one message a second in a chat, and twenty a minute in a group. */
const EDIT_MS = { direct: 1000, group: 3000 };
const TYPING_MS = 4000;

export interface DraftOptions {
  connection: Channel;
  address: Address;
  chat: "direct" | "group";
  /** The preview that an earlier process began. */
  id: string | undefined;
  /** False while a preview is not wanted, or would overtake another message. */
  mayShow(): boolean;
  /** Which message to thread the preview under, given what the reply asks for. */
  replyTo(asked: string | undefined): string | undefined;
  onSent(id: string): Promise<void>;
}

/** What the reader sees while a turn runs: the typing sign, and one message that grows. Failures cost only that. */
export class Draft {
  readonly #options: DraftOptions;
  readonly #timer: NodeJS.Timeout;
  #id: string | undefined;
  /** What the earlier steps of the turn said. */
  #earlier = "";
  #text = "";
  #shown = "";
  #typedAt = 0;
  #quietUntil = 0;
  #updating: Promise<void> | undefined;

  constructor(options: DraftOptions) {
    this.#options = options;
    this.#id = options.id;
    this.#timer = setInterval(() => this.#tick(), EDIT_MS[options.chat]);
    this.#type();
  }

  append(text: string): void {
    this.#text += text;
  }

  /** A step has ended with this text, and the next one goes on below it. */
  keep(text: string): void {
    if (text.trim()) this.#earlier += `${text}\n\n`;
    this.#text = "";
  }

  /** What follows is a new try at this step. The old one stays in view until there is something to replace it with. */
  restart(): void {
    this.#text = "";
  }

  /** Gives the id of the preview, if one was sent. */
  async end(): Promise<string | undefined> {
    clearInterval(this.#timer);
    await this.#updating;
    return this.#id;
  }

  #tick(): void {
    if (this.#updating || Date.now() < this.#quietUntil) return;
    this.#type();
    this.#updating = this.#show()
      .catch((error: unknown) => {
        const wait = error instanceof TryLater ? (error.afterMs ?? TYPING_MS) : Number.POSITIVE_INFINITY;
        this.#quietUntil = Date.now() + wait;
      })
      .finally(() => {
        this.#updating = undefined;
      });
  }

  #type(): void {
    if (Date.now() - this.#typedAt < TYPING_MS) return;
    this.#typedAt = Date.now();
    this.#options.connection.typing(this.#options.address).catch(() => {});
  }

  async #show(): Promise<void> {
    const { connection, address, mayShow, replyTo, onSent } = this.#options;
    const written = this.#earlier + this.#text;
    const [text] = mayShow() ? connection.render(visibleSoFar(written)) : [];
    if (!text || text === this.#shown) return;
    if (this.#id) await connection.edit(address, this.#id, text);
    else {
      this.#id = await connection.send(address, { text, replyTo: replyTo(parseReply(written).replyTo) });
      await onSent(this.#id);
    }
    this.#shown = text;
  }
}
