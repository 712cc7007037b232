import { OpenClawError } from "@openclaw/core";
import type { LoadedConfig } from "./config/load.js";
import type { Check } from "./contract/check.js";
import type { PluginContext } from "./contract/context.js";
import type { Method } from "./contract/method.js";
import type { Brought, Plugin } from "./contract/plugin.js";
import { oncePer, type Port, type Provision } from "./contract/port.js";

/** A plugin with the context that it runs in. */
export interface Mounted {
  plugin: Plugin;
  context: PluginContext;
}

/** The part of a context that differs from plugin to plugin. */
export type OwnContext = Pick<PluginContext, "settingsIn" | "need" | "find" | "all">;

/** The plugins that are running: the built-in ones, and those that they bring for the config as it is now. */
export class Plugins {
  readonly #builtIn: readonly Mounted[];
  readonly #contextOf: (own: OwnContext) => PluginContext;
  readonly #mountBrought = oncePer(({ plugin, settings }: Brought) => this.#mount(plugin, () => settings));
  readonly #offers = oncePer((_: Mounted) => new Map<Provision<PluginContext>, unknown>());
  #latest: { loaded: LoadedConfig; settled: Promise<void> } | undefined;
  /** In the order of the list, which is also that of their tools and prompt sections. */
  active: readonly Mounted[];

  constructor(builtIn: readonly Plugin[], contextOf: (own: OwnContext) => PluginContext) {
    this.#contextOf = contextOf;
    this.#builtIn = withNeedsMet(builtIn.map((plugin) => this.#mount(plugin, ({ config }) => config)));
    this.active = this.#builtIn;
  }

  /** Brings `active` up to date with a config. */
  follow(loaded: LoadedConfig): Promise<void> {
    if (this.#latest?.loaded !== loaded) {
      const bringing = Promise.all(
        this.#builtIn.map(({ plugin, context }) => plugin.brings?.(loaded, context) ?? []),
      );
      const settled = bringing.then((brought) => {
        if (this.#latest?.loaded === loaded)
          this.active = withNeedsMet([...this.#builtIn, ...brought.flat().map(this.#mountBrought)]);
      });
      this.#latest = { loaded, settled };
    }
    return this.#latest.settled;
  }

  offersOf<Offer>({ name }: Port<Offer>): Offer[] {
    return this.active.flatMap((mounted) => {
      const made = this.#offers(mounted);
      const provisions = mounted.plugin.provides?.filter(({ port }) => port.name === name) ?? [];
      for (const provision of provisions)
        if (!made.has(provision)) made.set(provision, provision.make(mounted.context));
      return provisions
        .map((provision) => made.get(provision) as Offer)
        .filter((offer) => offer !== undefined);
    });
  }

  /** The first plugin that has a name keeps it. Only the code that may hold it is loaded. */
  async method(name: string): Promise<{ method: Method; context: PluginContext } | undefined> {
    for (const { plugin, context } of this.active) {
      const fitting = Object.entries(plugin.methods ?? {}).filter(([start]) =>
        `${name}.`.startsWith(`${start}.`),
      );
      for (const [start, entry] of fitting.sort(([a], [b]) => b.length - a.length)) {
        const methods = typeof entry === "function" ? (await entry()).methods : { [start]: entry };
        if (Object.hasOwn(methods, name)) return { method: methods[name] as Method, context };
      }
    }
    return undefined;
  }

  async methodNames(): Promise<string[]> {
    const names = this.active
      .flatMap(({ plugin }) => Object.entries(plugin.methods ?? {}))
      .map(async ([name, entry]) =>
        typeof entry === "function" ? Object.keys((await entry()).methods) : name,
      );
    return [...new Set((await Promise.all(names)).flat())];
  }

  async checks(): Promise<Check<void>[]> {
    const all = this.active.map(async ({ plugin: { checks = [] }, context }) =>
      (typeof checks === "function" ? (await checks()).checks : checks).map(
        (check): Check<void> => ({ ...check, run: (subject) => check.run(subject, context) }),
      ),
    );
    return (await Promise.all(all)).flat();
  }

  #mount(plugin: Plugin, settingsIn: OwnContext["settingsIn"]): Mounted {
    const declared = [...(plugin.needs ?? []), ...(plugin.uses ?? [])];
    const all = <Offer>(port: Port<Offer>): Offer[] => {
      if (declared.some(({ name }) => name === port.name)) return this.offersOf(port);
      throw new OpenClawError(
        "plugin_invalid",
        `The plugin "${plugin.id}" has to list "${port.name}" in needs or uses.`,
      );
    };
    const find = <Offer>(port: Port<Offer>): Offer | undefined => all(port)[0];
    return { plugin, context: this.#contextOf({ settingsIn, all, find, need: find as OwnContext["need"] }) };
  }
}

/** Leaves out the plugins that need what nobody provides, and then those that needed them. */
function withNeedsMet(all: readonly Mounted[]): readonly Mounted[] {
  const provided = new Set(all.flatMap(({ plugin }) => plugin.provides?.map(({ port }) => port.name) ?? []));
  const met = all.filter(({ plugin }) => (plugin.needs ?? []).every(({ name }) => provided.has(name)));
  return met.length === all.length ? all : withNeedsMet(met);
}
