import { readFileSync } from "node:fs";
import { format } from "node:util";
import type { Command } from "@openclaw/core";
import { expandPath } from "@openclaw/fs-storage";
import { recordOf } from "@openclaw/internal";
import { type Plugin, type PluginContext, provide, type Route, type Service } from "../../../plugin.js";
import { OUTGOING } from "../../channels/api.js";
import type { Loading } from "../loading.js";
import { callHooks } from "./calls.js";
import { conversationHooks } from "./conversation.js";
import type { Gaps } from "./gaps.js";
import { type Fields, type Handler, Hooks } from "./hooks.js";
import {
  commandOf,
  methodOf,
  outgoingOf,
  type PeerCommand,
  type PeerRoute,
  type PeerService,
  routeOf,
  serviceOf,
} from "./parts.js";
import { type RegisteredTool, toolsOf } from "./tools.js";

type Callback = (given: Fields) => unknown;

/** The function that a default export in OpenClaw's format is, or has. */
export function registerOf(exported: unknown): ((api: object) => unknown) | undefined {
  const { register, activate } = recordOf(exported);
  const found = [register, activate, exported].find((one) => typeof one === "function");
  return found?.bind(exported);
}

/** Collects what a plugin in OpenClaw's format registers, and makes one of ours from it. */
export class PeerPlugin {
  readonly #loading: Loading;
  readonly #gaps: Gaps;
  readonly #settings: unknown;
  readonly #hooks: Hooks;
  readonly #tools: RegisteredTool[] = [];
  readonly #commands: Command[] = [];
  readonly #registrars: Callback[] = [];
  readonly #services: Service<PluginContext>[] = [];
  readonly #routes: Route<PluginContext>[] = [];
  readonly #methods: NonNullable<Plugin["methods"]> = {};

  constructor(loading: Loading, gaps: Gaps, settings: unknown) {
    this.#loading = loading;
    this.#gaps = gaps;
    this.#settings = settings;
    this.#hooks = new Hooks(loading, gaps);
  }

  hookNames(): string[] {
    return this.#hooks.names();
  }

  async register(exported: readonly unknown[]): Promise<Plugin> {
    const { context, loaded, watch, found } = this.#loading;
    const hooks = this.#hooks;
    const { stateDir } = context.paths;
    const workspaceDir = (await context.agent()).agent.workspace;
    const surroundings = {
      config: withWorkspace(loaded.value, workspaceDir),
      logger: this.#logger(),
      stateDir,
      workspaceDir,
    };
    const api = this.#api(surroundings);
    for (const one of exported) await watch.limit(() => registerOf(one)?.(api));

    if (hooks.has("gateway_start", "gateway_stop")) {
      const port = (): number => Number(new URL(context.serving?.url ?? "http://localhost").port);
      const start = (): unknown => void hooks.tell("gateway_start", () => ({ port: port() }), surroundings);
      const stop = (): unknown => hooks.tell("gateway_stop", () => ({ reason: "stopping" }), surroundings);
      this.#services.push(serviceOf({ id: `hooks of ${found.id}`, start, stop }, watch, surroundings));
    }
    return {
      id: found.id,
      provides: [provide(OUTGOING, () => outgoingOf(hooks, watch))],
      keepWhile: ({ agent, loaded: { value } }) => [agent, value],
      extension: (parts) => ({
        tools: (scope) => toolsOf(this.#tools, parts, scope, watch),
        commands: this.#commands,
        ...callHooks(hooks, watch, parts.agent.workspace),
        ...conversationHooks(hooks, this.#loading, parts.agent),
      }),
      methods: this.#methods,
      routes: this.#routes,
      services: this.#services,
      cli: async (program) => {
        const logger = { ...surroundings.logger, info: console.log, error: console.error };
        for (const registrar of this.#registrars)
          await watch.attempt("registerCli", () => registrar({ ...surroundings, logger, program }));
      },
    };
  }

  #logger(): Record<string, (...args: unknown[]) => void> {
    const { context, found } = this.#loading;
    const levels = ["debug", "info", "warn", "error"] as const;
    return Object.fromEntries(
      levels.map((level) => [
        level,
        (...args: unknown[]) => context.log(level, `${found.id}: ${format(...args)}`),
      ]),
    );
  }

  #api(surroundings: Fields): object {
    const { context, found, watch } = this.#loading;
    const { config, logger, stateDir, workspaceDir } = surroundings;
    const gaps = this.#gaps;
    const group = (name: string, members: Fields): object => gaps.around(`api.runtime.${name}`, members);
    return gaps.around("api", {
      ...{ id: found.id, name: found.id, version: found.version, description: found.description },
      ...{ source: found.entries[0], rootDir: found.root, registrationMode: "full" },
      ...{ config, logger, pluginConfig: this.#settings },
      resolvePath: (path: string) => expandPath(path, context.paths.home, found.root),
      on: (name: string, handler: Handler, options?: unknown) => this.#hooks.add(name, handler, options),
      registerTool: (given: unknown, options?: unknown) =>
        void this.#tools.push({ given, optional: recordOf(options).optional === true }),
      registerCommand: (given: PeerCommand) => void this.#commands.push(commandOf(given, this.#loading)),
      registerCli: (registrar: Callback) => void this.#registrars.push(registrar),
      registerService: (given: PeerService) =>
        void this.#services.push(serviceOf(given, watch, surroundings)),
      registerHttpRoute: (given: PeerRoute) => void this.#routes.push(routeOf(given, watch)),
      registerGatewayMethod: (name: string, handler: Callback, options?: unknown) => {
        this.#methods[name] = methodOf(name, handler, options, watch);
      },
      // Plugins look whether this exists, and fall back on hooks, which do work here.
      get registerContextEngine() {
        gaps.note("api.registerContextEngine");
        return isCheckedFor(found.entries, "registerContextEngine") ? undefined : () => {};
      },
      runtime: gaps.around("api.runtime", {
        config: group("config", { loadConfig: () => config, current: () => config }),
        state: group("state", { resolveStateDir: () => stateDir }),
        logging: group("logging", { getChildLogger: () => logger, shouldLogVerbose: () => false }),
        agent: group("agent", { resolveAgentWorkspaceDir: () => workspaceDir }),
      }),
    });
  }
}

/** Whether the code tests for a member before it calls it. */
function isCheckedFor(files: readonly string[], member: string): boolean {
  const test = new RegExp(`\\.${member}\\s*([!=]==?|&&|\\))`);
  return files.some((file) => test.test(readFileSync(file, "utf8")));
}

/** OpenClaw writes the workspace into every config, so plugins count on finding it there. */
function withWorkspace(config: unknown, workspace: string): Fields {
  const copy = recordOf(structuredClone(config));
  const agents = recordOf(copy.agents);
  return { ...copy, agents: { ...agents, defaults: { workspace, ...recordOf(agents.defaults) } } };
}
