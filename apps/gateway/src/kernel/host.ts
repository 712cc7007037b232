import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createRuntime, type Runtime, type SessionRef } from "@openclaw/core";
import { type Env, statePaths } from "@openclaw/fs-storage";
import { Agents } from "./agents/agents.js";
import { agentDefiner } from "./agents/define.js";
import { OFFLINE_MODEL } from "./agents/models.js";
import { PutOff } from "./approvals/put-off.js";
import { composeSchema } from "./config/compose.js";
import { ConfigStore } from "./config/config-store.js";
import type { PluginContext, Serving } from "./contract/context.js";
import { GUARD, type GuardedStep } from "./contract/guard.js";
import type { Plugin } from "./contract/plugin.js";
import type { Log } from "./log.js";
import { ownPlugin } from "./own-plugin.js";
import { type OwnContext, Plugins } from "./plugins.js";
import { Runs } from "./runs.js";
import { guarded } from "./storage/guarded.js";
import { type OpenStorage, openStorage } from "./storage/open.js";

export interface KernelOptions {
  plugins: readonly Plugin[];
  env?: Env | undefined;
  log?: Log | undefined;
  byPerson?: boolean | undefined;
  /** By name, the folders that the program ships. */
  shipped?: Record<string, string | undefined>;
}

type Given = Pick<Host, "env" | "log" | "paths" | "config"> & KernelOptions;

/** The one runtime with everything around it. Only the kernel holds this. Opening one reads only the config. */
export class Host {
  readonly env: Env;
  readonly log: Log;
  readonly paths: PluginContext["paths"];
  readonly config: ConfigStore;
  readonly storage: OpenStorage["storage"];
  readonly database: OpenStorage["database"];
  readonly peers: PluginContext["peers"];
  readonly approvals: OpenStorage["approvals"];
  /** Set when the config keeps the storage from being used. */
  readonly storageFailure: unknown;
  /** Events for every connected client that may read. */
  readonly news = new EventEmitter<{ event: [name: string, payload: unknown] }>().setMaxListeners(0);
  readonly putOff: PutOff;
  readonly agents: Agents;
  readonly runtime: Runtime;
  readonly runs: Runs;
  readonly plugins: Plugins;
  serving: Serving | undefined;

  static async open(options: KernelOptions): Promise<Host> {
    const { env = process.env, log = () => {} } = options;
    const paths = statePaths(env);
    const config = new ConfigStore(composeSchema(options.plugins), paths, env, (message) =>
      log("error", message),
    );
    config.first = options.plugins.flatMap(({ firstConfig = [] }) => firstConfig);
    config.isNewToPerson = options.byPerson === true && !existsSync(join(paths.stateDir, "agents"));
    return new Host({ ...options, env, log, paths, config }, await openStorage(config, paths, log));
  }

  private constructor(given: Given, opened: OpenStorage) {
    ({ env: this.env, log: this.log, paths: this.paths, config: this.config } = given);
    ({
      storage: this.storage,
      database: this.database,
      approvals: this.approvals,
      failure: this.storageFailure,
    } = opened);
    this.peers = this.database?.peers;
    this.agents = new Agents({
      ...given,
      quirks: this.storage.records("quirks"),
      offline: (agent) => this.plugins.offersOf(OFFLINE_MODEL)[0]?.(agent),
      define: agentDefiner((loaded) => this.plugins.follow(loaded).then(() => this.plugins.active)),
    });
    this.putOff = new PutOff(this.approvals, this.storage.records("put-off"), () => this.runtime);
    this.runtime = createRuntime({
      agent: (id) => this.agents.definition(id),
      defaultAgentId: async () => (await this.agents.view()).agent.id,
      extensions: [this.approvals.extension],
      store: guarded(this.storage.sessions, (session) => this.guard("turn", session)),
      ledger: this.storage.ledger,
      attachments: this.storage.attachments,
      commandKeys: this.storage.records("commands"),
      approver: this.putOff.approver,
      peers: this.peers,
    });
    this.runs = new Runs(this.runtime);
    const kernel = ownPlugin(() => this.plugins.active);
    this.plugins = new Plugins([kernel, ...given.plugins], (own) => contextOf(this, own, given));
    this.peers?.listen<[string, unknown]>("news", (item) => this.news.emit("event", ...item));
  }

  readonly now = (): number => this.peers?.now() ?? Date.now();

  /** Takes up the plugins that the config asks for now. While it does not load, those that there are stay. */
  async refresh(): Promise<void> {
    const loaded = await this.config.current().catch(() => undefined);
    if (loaded) await this.plugins.follow(loaded);
  }

  async guard(step: GuardedStep, session?: SessionRef): Promise<void> {
    for (const guard of this.plugins.offersOf(GUARD)) await guard(step, session);
  }

  /** Comes after the runtime has closed. */
  async close(): Promise<void> {
    this.putOff.close();
    this.approvals.close();
    await this.database?.close();
  }
}

function contextOf(host: Host, own: OwnContext, { shipped = {} }: KernelOptions): PluginContext {
  const { paths, env, log, now, config, agents, runtime, runs, approvals, storage, database, peers } = host;
  const context: PluginContext = {
    ...{ paths, env, log, now, config, agents, runtime, runs, approvals, storage, database, peers, ...own },
    storageFailure: host.storageFailure,
    settings: async () => own.settingsIn(await config.current()),
    agent: async (id) => context.partsOf(await agents.view(id)),
    partsOf: (view) => ({ ...view, context, settings: own.settingsIn(view.loaded) }),
    announce(event, payload) {
      host.news.emit("event", event, payload);
      peers?.publish("news", [event, payload]);
    },
    get serving() {
      return host.serving;
    },
    shipped: (name) => shipped[name],
    guard: (step) => host.guard(step),
    contextOf: (brought) => host.plugins.active.find(({ plugin }) => plugin === brought)?.context,
    checks: () => host.plugins.checks(),
  };
  return context;
}
