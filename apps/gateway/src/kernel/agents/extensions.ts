import type { Extension } from "@openclaw/core";
import type { Mounted } from "../plugins.js";
import type { AgentView } from "./agents.js";

interface Kept {
  /** Undefined for one that is made anew each time. */
  madeFrom: string | undefined;
  extension: Extension;
}

/**
 * What the plugins add to one agent. An agent is defined anew after every edit to the config, and most edits have
 * nothing to do with an extension that owns something costly, such as a server or an index.
 */
export class Extensions {
  readonly #kept = new Map<Mounted, Kept>();

  /** One after another, since the first may set the agent up. */
  async of(view: AgentView, active: readonly Mounted[]): Promise<Extension[]> {
    for (const mounted of this.#kept.keys()) if (!active.includes(mounted)) await this.#drop(mounted);
    const extensions: Extension[] = [];
    for (const mounted of active) {
      const { plugin, context } = mounted;
      if (!plugin.extension) continue;
      const parts = context.partsOf(view);
      const madeFrom = plugin.keepWhile && JSON.stringify([plugin.keepWhile(parts)]);
      let kept = this.#kept.get(mounted);
      if (!madeFrom || kept?.madeFrom !== madeFrom) {
        const made = await plugin.extension(parts, kept?.extension);
        if (madeFrom) await this.#drop(mounted);
        kept = made && {
          madeFrom,
          extension: isNamed(made) ? made : Object.assign(made, { name: plugin.id }),
        };
      }
      if (!kept) continue;
      this.#kept.set(mounted, kept);
      extensions.push(kept.extension);
    }
    return extensions;
  }

  async #drop(mounted: Mounted): Promise<void> {
    const kept = this.#kept.get(mounted);
    this.#kept.delete(mounted);
    await kept?.extension.stop?.();
  }
}

function isNamed(extension: Omit<Extension, "name">): extension is Extension {
  return "name" in extension;
}
