import { EventEmitter } from "node:events";
import type { AccountState, Outbox } from "@openclaw/channels";
import { createRuntime, messageOf, type Runtime, type Storage } from "@openclaw/core";
import { type Env, fileStorage, type StatePaths, statePaths } from "@openclaw/fs-storage";
import { Family } from "@openclaw/subagents";
import { Agents } from "./agents/agents.js";
import { Approvals } from "./approvals.js";
import { ConfigStore } from "./config/config-store.js";
import type { Events } from "./events.js";
import { Runs } from "./runs.js";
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

/** The one runtime with everything around it. Methods work on this. Making one reads and writes nothing. */
export class Host {
  readonly options: HostOptions;
  readonly env: Env;
  readonly log: Log;
  readonly paths: StatePaths;
  readonly config: ConfigStore;
  readonly storage: Storage;
  /** Events for every connected client that may read. */
  readonly news: News = new EventEmitter().setMaxListeners(0) as News;
  readonly agents: Agents = new Agents(this);
  readonly approvals: Approvals = new Approvals();
  readonly runtime: Runtime;
  readonly runs: Runs;
  readonly family: Family;
  /** Set while a server runs on this host, as opposed to one command. */
  serving: { url: string; startedAt: number; secret(): Promise<string | undefined> } | undefined;
  /** Set while chat channels are running. */
  chats: { outbox: Outbox; states: readonly AccountState[] } | undefined;

  constructor(options: HostOptions = {}) {
    this.options = options;
    this.env = options.env ?? process.env;
    this.log = options.log ?? (() => {});
    this.paths = statePaths(this.env);
    this.config = new ConfigStore(this.paths, this.env, (message) => this.log("error", message));
    this.storage = fileStorage(this.paths.stateDir);
    this.runtime = createRuntime({
      agent: (id) => this.agents.definition(id),
      defaultAgentId: async () => (await this.agents.parts()).agent.id,
      extensions: [this.approvals.extension],
      store: guarded(this, this.storage.sessions),
      ledger: this.storage.ledger,
      approver: this.approvals.approver,
    });
    this.runs = new Runs(this.runtime);
    this.family = new Family(this.storage.records("subagents"), this.runtime, (error) =>
      this.log("error", `Sub-agents: ${messageOf(error)}`),
    );
  }
}
