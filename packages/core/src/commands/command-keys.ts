import { digest } from "@openclaw/internal";
import type { Receipt } from "../runtime/submit.js";
import type { Address } from "../sessions/address.js";
import type { Records } from "../storage/records.js";

const REMEMBERED_KEYS = 256;

/**
 * The keys of the latest slash commands. The log cannot hold them: a command must work while its session is
 * unreadable or held by another process, and `/new` leaves that log behind.
 */
export class CommandKeys {
  readonly #records: Records | undefined;
  readonly #receipts = new Map<string, Receipt>();

  constructor(records: Records | undefined) {
    this.#records = records;
  }

  /** What this process gave for the key the first time. */
  receiptOf(address: Address, key: string): Receipt | undefined {
    return this.#receipts.get(nameOf(address, key));
  }

  keep(address: Address, receipt: Receipt): void {
    this.#receipts.set(nameOf(address, receipt.key), receipt);
    const [oldest = ""] = this.#receipts.keys();
    if (this.#receipts.size > REMEMBERED_KEYS) this.#receipts.delete(oldest);
  }

  /** False if another process, or an earlier one, has taken the key. */
  async claim(address: Address, key: string): Promise<boolean> {
    const name = digest(nameOf(address, key));
    let isNew = true;
    await this.#records
      ?.update("keys", (stored) => {
        const names = Array.isArray(stored) ? stored : [];
        isNew = !names.includes(name);
        return isNew ? [...names.slice(1 - REMEMBERED_KEYS), name] : names;
      })
      // On a full disk, /stop is needed more than ever.
      .catch(() => {});
    return isNew;
  }
}

function nameOf({ sessionKey }: Address, key: string): string {
  return JSON.stringify([sessionKey, key]);
}
