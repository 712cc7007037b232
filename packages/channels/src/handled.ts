import type { Records } from "@openclaw/core";

/** Longer than any chat app keeps a message that was not acknowledged. */
const KEEP_MS = 3 * 24 * 3_600_000;

/** The keys of finished work. They are kept apart from open work, which therefore stays quick to list. */
export class Handled {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  async has(key: string): Promise<boolean> {
    return (await this.#records.get(key)) !== undefined;
  }

  add(key: string): Promise<void> {
    return this.#records.update(key, () => Date.now());
  }

  async forgetOld(): Promise<void> {
    for (const { key, value } of await this.#records.list()) {
      if (Date.now() - Number(value) > KEEP_MS) await this.#records.update(key, () => undefined);
    }
  }
}
