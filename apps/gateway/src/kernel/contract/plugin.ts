import type { Extension, Tool } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import type * as z from "zod";
import type { LoadedConfig } from "../config/load.js";
import type { Check } from "./check.js";
import type { AgentParts, PluginContext } from "./context.js";
import type { Method } from "./method.js";
import type { Port, Provision } from "./port.js";
import type { Route } from "./route.js";
import type { Service } from "./service.js";

type Awaitable<T> = T | Promise<T>;

/** Methods by name. In place of some, the start of their names may stand, with a function that loads them. */
export type Methods<Context> = Record<
  string,
  | Method<never, unknown, Context>
  | (() => Promise<{ methods: Record<string, Method<never, unknown, Context>> }>)
>;

/** A `Command` of commander. These are the members that most commands need. */
export interface CommandLine {
  command(usage: string): CommandLine;
  description(text: string): CommandLine;
  option(flags: string, description?: string): CommandLine;
  action<Args extends unknown[]>(run: (...args: Args) => Awaitable<void>): CommandLine;
}

/** A feature, with all of its parts. Making one does nothing, and its heavy code belongs behind `import()`. */
export interface Plugin<Settings = unknown, Own = unknown> {
  id: string;
  /** Its keys. Each says on its schema, as zod metadata, what `KeyMeta` lists. */
  config?: z.ZodObject & z.ZodType<Settings>;
  /** Its keys under `agents.defaults` and each agent. */
  agentConfig?: z.ZodObject & z.ZodType<Own>;

  /** What it puts into the config of a home that a person starts, where a script would get the defaults. */
  firstConfig?: readonly ConfigChange[];

  /** Ports without which it stays off, ports that it can do without, and what it offers to others. */
  needs?: readonly Port<unknown>[];
  uses?: readonly Port<unknown>[];
  provides?: readonly Provision<PluginContext<Settings, Own>>[];

  /** What it adds to an agent's turns. It is called again after each change to the config, with what it gave before. */
  extension?(
    parts: AgentParts<Settings, Own>,
    previous: Extension | undefined,
  ): Awaitable<Omit<Extension, "name"> | undefined>;
  /** For an extension that owns something costly: it is kept while this stays the same, and stopped when it changes. */
  keepWhile?(parts: AgentParts<Settings, Own>): unknown;
  /** Narrows the tools of every plugin. */
  allowsTool?(parts: AgentParts<Settings, Own>): (name: string, tool?: Tool) => boolean;

  methods?: Methods<PluginContext<Settings, Own>>;
  routes?: readonly Route<PluginContext<Settings, Own>>[];
  services?: readonly Service<PluginContext<Settings, Own>>[];
  /** Adds commands to `openclaw`. It is called only for a command that is not built in, in the caller's own process. */
  cli?(program: CommandLine, context: PluginContext<Settings, Own>): Awaitable<void>;
  /** The events that it announces, with the types that clients get. */
  events?: Record<string, z.ZodType>;
  checks?:
    | readonly Check<PluginContext<Settings, Own>>[]
    | (() => Promise<{ checks: readonly Check<PluginContext<Settings, Own>>[] }>);
  /** By collection, what its stored records have to look like. */
  records?(): Awaitable<Record<string, z.ZodType>>;

  /** Further plugins that a config asks for. Give the same objects again for those that have not changed. */
  brings?(loaded: LoadedConfig, context: PluginContext<Settings, Own>): Promise<readonly Brought[]>;
}

/** A plugin that is not built in. Its config has no place of its own in the file, so whoever brings it reads that. */
export interface Brought {
  plugin: Plugin;
  settings: unknown;
}

/** Gives the plugin back. It types the plugin's functions by its config, and carries its methods' types to clients. */
export function definePlugin<
  Settings = unknown,
  Own = unknown,
  Given extends Methods<PluginContext<Settings, Own>> = Record<never, never>,
  Events extends Record<string, z.ZodType> = Record<never, never>,
>(
  plugin: Pick<Plugin<Settings, Own>, "config" | "agentConfig"> &
    Omit<Plugin<NoInfer<Settings>, NoInfer<Own>>, "config" | "agentConfig" | "methods" | "events"> & {
      methods?: Given;
      events?: Events;
    },
): Plugin & { types?: { methods: Given; events: Events } } {
  return plugin as Plugin;
}
