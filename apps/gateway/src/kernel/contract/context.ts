import type { Peers, Runtime, Storage } from "@openclaw/core";
import type { Env, StatePaths } from "@openclaw/fs-storage";
import type { PostgresStorage } from "@openclaw/pg-storage";
import type { Agents, AgentView } from "../agents/agents.js";
import type { Approvals } from "../approvals/approvals.js";
import type { ConfigStore } from "../config/config-store.js";
import type { LoadedConfig } from "../config/load.js";
import type { Log } from "../log.js";
import type { Runs } from "../runs.js";
import type { Check } from "./check.js";
import type { GuardedStep } from "./guard.js";
import type { Port } from "./port.js";
import type { ServiceState } from "./service.js";

/** What a plugin works with. `Settings` is the type of its own config, and `Own` that of its keys under an agent. */
export interface PluginContext<Settings = unknown, Own = unknown> {
  readonly paths: StatePaths;
  readonly env: Env;
  readonly log: Log;
  /** The time that deadlines go by. With a database it is the database's. */
  now(): number;

  /** The plugin's own part of the config, as it is now. */
  settings(): Promise<Settings>;
  settingsIn(loaded: LoadedConfig): Settings;
  readonly config: Pick<
    ConfigStore,
    "current" | "inspect" | "edit" | "tryEdit" | "schema" | "redact" | "secretPaths" | "markSecret" | "first"
  >;

  /** With no id, the default agent. */
  agent(id?: string): Promise<AgentParts<Settings, Own>>;
  /** An agent that another plugin handed over, with this plugin's context and settings. */
  partsOf(view: AgentView): AgentParts<Settings, Own>;
  readonly agents: Pick<Agents, "roster" | "ids" | "target" | "definition" | "models" | "identity" | "edit">;

  readonly runtime: Runtime;
  readonly runs: Pick<Runs, "listen" | "ending">;
  readonly approvals: Pick<Approvals, "attend" | "list" | "refresh" | "resolve" | "resolveMany" | "put">;
  /** Tells the clients of every gateway, under a name from the plugin's `events`. */
  announce(event: string, payload: unknown): void;

  readonly storage: Storage;
  /** These two are set when the storage is PostgreSQL, which other gateways may share. */
  readonly database: PostgresStorage | undefined;
  readonly peers: Peers | undefined;
  /** Set when the config keeps the storage from being used. */
  readonly storageFailure: unknown;

  /** Set while a server runs, as opposed to one command. */
  readonly serving: Serving | undefined;
  /** A folder that the program ships beside its code. */
  shipped(name: string): string | undefined;
  /** Throws if a plugin objects to this step. */
  guard(step: GuardedStep): Promise<void>;
  /** The checks of all plugins. */
  checks(): Promise<Check<void>[]>;

  /** The context of a plugin that this one brought. Undefined while it is off because something it needs is missing. */
  contextOf(brought: object): PluginContext | undefined;

  /** The first provider of a port in the plugin's `needs`. */
  need<Offer>(port: Port<Offer>): Offer;
  /** The first provider of a port in the plugin's `uses`, if there is any. */
  find<Offer>(port: Port<Offer>): Offer | undefined;
  all<Offer>(port: Port<Offer>): Offer[];
}

/** One agent as a plugin sees it. */
export interface AgentParts<Settings = unknown, Own = unknown> extends AgentView {
  agent: AgentView["agent"] & Own;
  context: PluginContext<Settings, Own>;
  settings: Settings;
}

export interface Serving {
  url: string;
  startedAt: number;
  secret(): Promise<string | undefined>;
  services(): ServiceState[];
}
