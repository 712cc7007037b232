import * as z from "zod";
import { OpenClawError } from "../errors.js";
import type { Records } from "../storage/records.js";
import { type Binding, bindingIn, bindingSchema } from "./binding.js";

const KEY = "pins";
const MAX_PINS = 50;
const MAX_CHARS = 1000;

const pinsSchema = z
  .array(
    z.object({
      id: z.string(),
      text: z.string(),
      binding: bindingSchema.optional(),
      /** Set for a pin made in a shared chat. Only that chat is shown it. */
      sessionKey: z.string().optional(),
    }),
  )
  .default([]);

export type Pin = z.infer<typeof pinsSchema>[number];

/** One agent's standing rules. They belong to no session, so no compaction or reset can lose them. */
export class PinBoard {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  async list(): Promise<Pin[]> {
    return pinsSchema.parse(await this.#records.get(KEY));
  }

  /** Pinning the same words again can add a binding or tighten it, never loosen it. */
  async add(
    words: string,
    options: { binding?: Binding | undefined; sessionKey?: string | undefined } = {},
  ): Promise<Pin> {
    const text = words.trim();
    if (!text || text.length > MAX_CHARS) {
      throw new OpenClawError(
        "invalid_pin",
        `A pin needs 1 to ${MAX_CHARS} characters. Put longer rules in AGENTS.md.`,
      );
    }
    const { binding = bindingIn(text), sessionKey } = options;
    let pin: Pin = { id: crypto.randomUUID().slice(0, 6), text, binding, sessionKey };
    await this.#records.update(KEY, (stored) => {
      const pins = pinsSchema.parse(stored);
      const same = pins.find((other) => other.text === text && other.sessionKey === sessionKey);
      if (same) {
        const tightens = !same.binding || (binding?.on === same.binding.on && binding.action === "deny");
        pin = tightens ? { ...same, binding } : same;
        return pins.map((other) => (other === same ? pin : other));
      }
      if (pins.length < MAX_PINS) return [...pins, pin];
      throw new OpenClawError("too_many_pins", `An agent may have ${MAX_PINS} pins. Remove one first.`);
    });
    return pin;
  }

  remove(id: string): Promise<void> {
    return this.#records.update(KEY, (stored) => {
      const pins = pinsSchema.parse(stored);
      if (pins.some((pin) => pin.id === id)) return pins.filter((pin) => pin.id !== id);
      throw new OpenClawError(
        "pin_not_found",
        `No pin "${id}". \`openclaw pin list\` or /pins shows their ids.`,
      );
    });
  }
}
