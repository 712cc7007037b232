import { digest } from "@openclaw/internal";
import * as z from "zod";
import type { Records } from "../storage/records.js";

const KEY = "bootstrap";

/** By the fingerprint of a BOOTSTRAP.md, the session that used it. */
const usesSchema = z.record(z.string(), z.string());

/**
 * Keeps track of whose BOOTSTRAP.md it is. Going by content means that the file never has to be deleted,
 * and that a deploy script which copies it back starts nothing.
 */
export class FirstRun {
  readonly #records: Records;
  readonly #doneElsewhere: () => Promise<boolean>;

  constructor(records: Records, doneElsewhere: () => Promise<boolean> = async () => false) {
    this.#records = records;
    this.#doneElsewhere = doneElsewhere;
  }

  /** Why this session does not get the text, or undefined if it does. */
  async reasonToSkip(text: string, sessionId: string): Promise<string | undefined> {
    const uses = usesSchema.safeParse(await this.#records.get(KEY)).data;
    const user = uses?.[digest(text.trim())];
    const again = "`openclaw setup --rearm` runs it again";
    if (!uses && (await this.#doneElsewhere()))
      return `set-up was finished by an earlier installation; ${again}`;
    return user === undefined || user === sessionId
      ? undefined
      : `set-up already ran in session ${user}; ${again}`;
  }

  claim(text: string, sessionId: string): Promise<void> {
    return this.#records.update(KEY, (uses) => ({
      [digest(text.trim())]: sessionId,
      ...usesSchema.safeParse(uses).data,
    }));
  }

  rearm(): Promise<void> {
    return this.#records.update(KEY, () => ({}));
  }
}
