import { EventEmitter } from "node:events";
import type { AccountState, Outbox } from "@openclaw/channels";
import { createRuntime, messageOf, type Peers, type Runtime, type Storage } from "@openclaw/core";
import { type Env, type StatePaths, statePaths } from "@openclaw/fs-storage";
import type { PostgresStorage } from "@openclaw/pg-storage";
import { Family } from "@openclaw/subagents";
import { Agents } from "./agents/agents.js";
import type { Approvals } from "./approvals.js";
import { ConfigStore } from "./config/config-store.js";
import type { Events } from "./events.js";
import { Runs } from "./runs.js";
import { type Backing, openBacking } from "./storage/open.js";
import { guarded } from "./switching/guard.js";

export type Log = (
  level: "debug" | "info" | "warn" | "error",
  message: string,
  fields?: Record<string, unknown>,
) => void;

type News = EventEmitter<{ event: [name: keyof Events, payload: Events[keyof Events]] }>;

export interface HostOptions {
  /** The process's own by default. It says where the state directory is. */
  env?: Env;
  /** Where the bundled skills are, for a program that ships its own copy. */
  bundledSkillsDir?: string;
  log?: Log;
}

/** The one runtime with everything around it. Methods work on this. Opening one reads only the config. */
export class Host {
  readonly options: HostOptions;
  readonly env: Env;
  readonly log: Log;
  readonly paths: StatePaths;
  readonly config: ConfigStore;
  readonly storage: Storage;
  /** These two are set when the storage is PostgreSQL, which other gateways may share. */
  readonly database: PostgresStorage | undefined;
  readonly peers: Peers | undefined;
  /** Set when the config keeps the storage from being used. */
  readonly storageFailure: unknown;
  /** Events for every connected client that may read. */
  readonly news: News = new EventEmitter().setMaxListeners(0) as News;
  readonly agents: Agents = new Agents(this);
  readonly approvals: Approvals;
  readonly runtime: Runtime;
  readonly runs: Runs;
  readonly family: Family;
  /** Set while a server runs on this host, as opposed to one command. */
  serving: { url: string; startedAt: number; secret(): Promise<string | undefined> } | undefined;
  /** Set while chat channels are running. */
  chats: { outbox: Outbox; states: readonly AccountState[] } | undefined;

  static async open(options: HostOptions = {}): Promise<Host> {
    const { env = process.env, log = () => {} } = options;
    const paths = statePaths(env);
    const config = new ConfigStore(paths, env, (message) => log("error", message));
    return new Host({ options, env, log, paths, config }, await openBacking(config, paths, log));
  }

  private constructor(given: Pick<Host, "options" | "env" | "log" | "paths" | "config">, backing: Backing) {
    this.options = given.options;
    this.env = given.env;
    this.log = given.log;
    this.paths = given.paths;
    this.config = given.config;
    this.storage = backing.storage;
    this.database = backing.database;
    this.peers = backing.database?.peers;
    this.storageFailure = backing.failure;
    this.approvals = backing.approvals;
    this.runtime = createRuntime({
      agent: (id) => this.agents.definition(id),
      defaultAgentId: async () => (await this.agents.parts()).agent.id,
      extensions: [this.approvals.extension],
      store: guarded(this, this.storage.sessions),
      ledger: this.storage.ledger,
      commandKeys: this.storage.records("commands"),
      approver: this.approvals.approver,
      peers: this.peers,
    });
    this.runs = new Runs(this.runtime);
    this.family = new Family(this.storage.records("subagents"), this.runtime, (error) =>
      this.log("error", `Sub-agents: ${messageOf(error)}`),
    );
    this.peers?.listen<Parameters<Host["announce"]>>("news", (item) => this.news.emit("event", ...item));
  }

  /** The time that deadlines go by. With a database it is the database's. */
  readonly now = (): number => this.peers?.now() ?? Date.now();

  /** Tells the clients of every gateway. */
  announce<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    this.news.emit("event", name, payload);
    this.peers?.publish("news", [name, payload]);
  }

  /** Comes after the runtime has closed. */
  async close(): Promise<void> {
    this.approvals.close();
    await this.database?.close();
  }
}
