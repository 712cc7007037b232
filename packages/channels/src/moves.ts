import type { Records, Storage } from "@openclaw/core";
import type { Address } from "./channel.js";
import type { ChatRules } from "./config/index.js";

/** The groups whose id has changed. The config, sessions and jobs go on naming them by the old one. */
export class Moves {
  readonly #records: Records;

  constructor(storage: Pick<Storage, "records">) {
    this.#records = storage.records("chat-moves");
  }

  async add(channel: string, from: string, to: string): Promise<void> {
    await this.#records.update(`${channel}:${from}:now`, () => to);
    await this.#records.update(`${channel}:${to}:formerly`, () => from);
  }

  /** Undefined for a chat that has not moved. */
  async idOf({ channel, to }: Address, when: "now" | "formerly"): Promise<string | undefined> {
    const id = await this.#records.get(`${channel}:${to}:${when}`);
    return typeof id === "string" ? id : undefined;
  }
}

/** A group that has moved keeps the rules of its former id until the config names its new one. */
export function rulesAfterMove(rules: ChatRules, to: string, formerly: string | undefined): ChatRules {
  const room = formerly && rules.groups?.[formerly];
  return room ? { ...rules, groups: { [to]: room, ...rules.groups } } : rules;
}
