import type { Records } from "@openclaw/core";
import { type Wording, wordingFor } from "@openclaw/internal/messages";
import { chatKey } from "./address.js";
import type { Address } from "./channel.js";

const HANGUL = /\p{Script=Hangul}/u;
const TWO_WORDS = /\p{L}\s+\p{L}/u;

const keyOf = (address: Address): string => `language:${chatKey(address)}`;

/** Which language a chat gets notices in. It is remembered, because `/stop` and a button are in none. */
export class Languages {
  readonly #records: Records;
  readonly #isAlwaysKorean: boolean;

  constructor(records: Records, isAlwaysKorean = false) {
    this.#records = records;
    this.#isAlwaysKorean = isAlwaysKorean;
  }

  /** A command, an "ok" or a link changes nothing. */
  async hear(address: Address, text: string): Promise<void> {
    const isKorean = HANGUL.test(text);
    if (!isKorean && (text.startsWith("/") || !TWO_WORDS.test(text))) return;
    if (isKorean !== (await this.#wroteKorean(address)))
      await this.#records.update(keyOf(address), () => (isKorean ? { language: "ko" } : undefined));
  }

  async of(address: Address): Promise<Wording> {
    return wordingFor(this.#isAlwaysKorean || (await this.#wroteKorean(address)));
  }

  /** A notice in English is better than none, so storage that is away counts as no. */
  async #wroteKorean(address: Address): Promise<boolean> {
    return (await this.#records.get(keyOf(address)).catch(() => undefined)) !== undefined;
  }
}
