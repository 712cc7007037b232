import type { Extension, Offer, Scope, Tool } from "@openclaw/core";
import { isRecord } from "@openclaw/internal";
import { GUARD, type LoadedConfig, type Plugin } from "../../plugin.js";
import { CHANNEL_KINDS, type ChannelKind } from "../channels/api.js";
import type { Watch } from "./watch.js";

type Made = Omit<Extension, "name">;

/** A plugin in our own format, wrapped so that whatever throws or hangs in it costs only itself. */
export function contained(plugin: Plugin, watch: Watch): Plugin {
  const { extension, keepWhile, allowsTool, cli, checks, records } = plugin;
  for (const key of ["agentConfig", "brings"] as const)
    if (plugin[key]) watch.note(`It uses ${key}, which only a built-in plugin can.`);
  const originals = new WeakMap<object, Extension>();

  function or<T>(fallback: T, what: string, work: () => T): T {
    try {
      return watch.run(work);
    } catch (error) {
      watch.report(what, error);
      return fallback;
    }
  }

  return {
    id: plugin.id,
    needs: [...(plugin.needs ?? [])],
    uses: [...(plugin.uses ?? [])],
    events: plugin.events,
    provides: plugin.provides?.map(({ port, make }) => ({
      port,
      make(context) {
        if (port.name === GUARD.name) return make(context);
        const offer = or(undefined, `providing "${port.name}"`, () => make(context));
        if (!offer || port.name !== CHANNEL_KINDS.name) return offer;
        // Each chat app is asked for its bots whenever an agent is put together.
        const kind = offer as ChannelKind;
        return {
          ...kind,
          bots: (loaded: LoadedConfig) => or([], "listing its bots", () => kind.bots(loaded)),
        };
      },
    })),
    async extension(parts, previous) {
      const made = await watch.attempt("extension", () =>
        extension?.(parts, previous && originals.get(previous)),
      );
      const wrapped = made && or(undefined, "extension", () => containedExtension(made, watch));
      if (wrapped) originals.set(wrapped, made as Extension);
      return wrapped;
    },
    keepWhile: keepWhile && ((parts) => or(undefined, "keepWhile", () => keepWhile(parts))),
    allowsTool:
      allowsTool && ((parts) => (name, tool) => or(false, "allowsTool", () => allowsTool(parts)(name, tool))),
    methods: Object.fromEntries(
      Object.entries(plugin.methods ?? {}).map(([name, entry]) => [
        name,
        typeof entry === "function"
          ? async () => (await watch.attempt(name, entry)) ?? { methods: {} }
          : entry,
      ]),
    ),
    routes: plugin.routes?.map(({ path, ...route }) => ({
      ...route,
      path: typeof path === "function" ? (...args) => or(false, "a route", () => path(...args)) : path,
    })),
    services: plugin.services?.map((service) => ({
      ...service,
      async start(context) {
        const started = await watch.insist(`starting ${service.name}`, () => service.start(context));
        return {
          stop: () => watch.attempt(`stopping ${service.name}`, () => started?.stop()),
          problem: () => or(undefined, service.name, () => started?.problem?.()),
        };
      },
    })),
    cli: cli && ((...args) => watch.attempt("cli", () => cli(...args))),
    async checks() {
      const all = typeof checks === "function" ? (await watch.attempt("checks", checks))?.checks : checks;
      return {
        checks: (all ?? []).map((check) => ({
          ...check,
          run: (...args) => watch.insist("a check", () => check.run(...args)),
        })),
      };
    },
    records: records && (async () => (await watch.attempt("records", records)) ?? {}),
  };
}

/** Core already keeps an extension's errors to itself. This adds the limit on time, and the traits of a plugin's tools. */
function containedExtension(made: Made, watch: Watch): Made {
  const limited = <Args extends unknown[], Result>(
    hook: ((...args: Args) => Result | Promise<Result>) | undefined,
  ) => hook && ((...args: Args): Promise<Result> => watch.limit(() => hook.apply(made, args)));
  const offered = <T>(offer: Offer<T> | undefined, scope: Scope): Promise<readonly T[]> | readonly T[] =>
    typeof offer === "function" ? watch.limit(() => offer.call(made, scope)) : (offer ?? []);
  const { policy, revise, intercept } = made;
  return {
    tools: async (scope) =>
      (await offered(made.tools, scope)).flatMap((tool) => pluginTool(tool, watch) ?? []),
    sections: (scope) => offered(made.sections, scope),
    commands: async (scope) =>
      (await offered(made.commands, scope)).map((command) => ({
        ...command,
        run: (...args) => watch.insist(`/${command.name}`, () => command.run(...args)),
      })),
    policy: policy && ((...args) => watch.insist("its guard", () => policy.apply(made, args))),
    revise: revise && ((...args) => watch.insist("its guard", () => revise.apply(made, args))),
    intercept: intercept?.bind(made),
    brief: limited(made.brief),
    remember: limited(made.remember),
    turnEnded: limited(made.turnEnded),
    beforeReset: limited(made.beforeReset),
    aborted: limited(made.aborted),
    start: limited(made.start),
    stop: made.stop && (() => watch.attempt("stop", () => made.stop?.())),
  };
}

/** Undefined for a tool over which a provider would refuse every request. */
export function pluginTool(tool: Tool, watch: Watch): Tool | undefined {
  if (typeof tool.name !== "string" || !/^[\w-]{1,64}$/.test(tool.name) || !isRecord(tool.parameters)) {
    watch.note(
      `The tool "${tool.name}" is left out. It needs parameters, and a name of up to 64 letters, digits, "-" and "_".`,
    );
    return undefined;
  }
  return {
    ...tool,
    effects: tool.effects ?? "outside",
    groups: [...(tool.groups ?? []), "group:plugins", watch.id],
    parse: (raw) => tool.parse(raw),
    run: (args, context) => watch.run(() => tool.run(args, context)),
  };
}
