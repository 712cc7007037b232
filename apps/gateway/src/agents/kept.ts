import type { Extension } from "@openclaw/core";

/**
 * Extensions that own something costly, such as a server or an index. An agent is defined anew after every
 * edit to the config, and most edits have nothing to do with them.
 */
export class KeptExtensions {
  readonly #byName = new Map<string, { settings: string; extension: Extension }>();

  /** A new one, which may take over from the one before. */
  after(name: string, make: (before: Extension | undefined) => Extension): Extension {
    const extension = make(this.#byName.get(name)?.extension);
    this.#byName.set(name, { settings: "", extension });
    return extension;
  }

  /** The one from before, or else a new one, and then the one from before is stopped. */
  async of(name: string, madeFrom: unknown, make: () => Extension): Promise<Extension> {
    const settings = JSON.stringify(madeFrom);
    const before = this.#byName.get(name);
    if (before?.settings === settings) return before.extension;
    const extension = make();
    this.#byName.set(name, { settings, extension });
    await before?.extension.stop?.();
    return extension;
  }
}
