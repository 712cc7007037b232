import { type AgentDefinition, checkAgentId, OpenClawError, type Target } from "@openclaw/core";
import { type ConfigChange, type DiskWorkspace, diskWorkspace, expandPath } from "@openclaw/fs-storage";
import type { ConfigStore } from "../config/config-store.js";
import type { LoadedConfig } from "../config/load.js";
import { identityOf } from "./identity.js";
import { type AgentModels, type ModelSources, modelsOf } from "./models.js";
import { type AgentSettings, type Roster, rosterOf } from "./roster.js";

/** One version of the config, and the agents that it describes. */
export interface Lineup {
  loaded: LoadedConfig;
  roster: Roster;
}

export interface AgentView extends Lineup {
  agent: AgentSettings;
  /** Its workspace. */
  files: DiskWorkspace;
}

interface Sources extends ModelSources {
  config: ConfigStore;
  define(view: AgentView, models: AgentModels): Promise<AgentDefinition>;
}

/** The agents as the config describes them now. */
export class Agents {
  readonly #sources: Sources;
  #generation: (Lineup & { definitions: Map<string, Promise<AgentDefinition>> }) | undefined;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** Also notices agents whose directory appeared or went since the last call. */
  async roster(): Promise<Roster> {
    const generation = await this.#current();
    const { roster } = this.#lineupOf(generation.loaded);
    if (JSON.stringify(roster) !== JSON.stringify(generation.roster)) {
      this.#generation = { ...generation, roster, definitions: new Map() };
    }
    return roster;
  }

  /** The id of one agent, or of all of them. */
  async ids(id?: string): Promise<string[]> {
    return id === undefined
      ? (await this.roster()).agents.map((agent) => agent.id)
      : [(await this.view(id)).agent.id];
  }

  /** With no id, the default agent. `main`, which other clients assume, also means it unless it is taken. */
  async view(id?: string): Promise<AgentView> {
    const { loaded, roster: known } = await this.#current();
    const wanted = id === undefined ? known.defaultId : checkAgentId(id);
    const roster = known.agents.some((agent) => agent.id === wanted) ? known : await this.roster();
    const agent =
      roster.agents.find((agent) => agent.id === wanted) ??
      (wanted === "main" ? roster.agents[0] : undefined);
    if (agent) return { loaded, roster, agent, files: this.#filesOf(agent) };
    throw new OpenClawError(
      "agent_not_found",
      `No agent "${id}". Known agents: ${roster.agents.map((other) => other.id).join(", ")}. \`openclaw agents add ${wanted}\` makes it.`,
    );
  }

  /** Checks that the agent of a target exists, and spells out which one it is. */
  async target({ agentId, sessionKey, sessionId }: Target): Promise<Target & { agentId: string }> {
    const [, owner, name] = /^agent:([^:]*):(.+)$/is.exec(sessionKey ?? "") ?? [];
    const { agent } = await this.view(agentId ?? owner);
    const isOwn = owner !== undefined && (await this.view(owner)).agent.id === agent.id;
    return { agentId: agent.id, sessionKey: isOwn ? `agent:${agent.id}:${name}` : sessionKey, sessionId };
  }

  async definition(id: string): Promise<AgentDefinition> {
    const view = await this.view(id);
    const { definitions } = await this.#current();
    const { loaded, agent } = view;
    const defining = definitions.get(agent.id) ?? this.#sources.define(view, this.models(loaded, agent));
    definitions.set(agent.id, defining);
    return defining.catch((error: unknown) => {
      definitions.delete(agent.id);
      throw error;
    });
  }

  models(loaded: LoadedConfig, agent: AgentSettings): AgentModels {
    return modelsOf(this.#sources, loaded, agent);
  }

  identity(agent: AgentSettings): Promise<{ name?: string; emoji?: string }> {
    return identityOf(agent, this.#filesOf(agent));
  }

  /** Edits the config, given the agents that it describes once other writers are locked out. */
  edit(changes: (current: Lineup) => readonly ConfigChange[], check?: (next: Lineup) => void): Promise<void> {
    return this.#sources.config.edit(
      (loaded) => changes(this.#lineupOf(loaded)),
      (next) => check?.(this.#lineupOf(next)),
    );
  }

  #filesOf({ workspace, allowSymlinkTargets = [], hidden }: AgentSettings): DiskWorkspace {
    const { home, stateDir } = this.#sources.paths;
    return diskWorkspace(
      workspace,
      allowSymlinkTargets.map((path) => expandPath(path, home, stateDir)),
      hidden,
    );
  }

  #lineupOf(loaded: LoadedConfig): Lineup {
    const { paths, config } = this.#sources;
    return { loaded, roster: rosterOf(loaded, paths, config.schema.mergedAgentKeys) };
  }

  async #current(): Promise<Lineup & { definitions: Map<string, Promise<AgentDefinition>> }> {
    const loaded = await this.#sources.config.current();
    if (this.#generation?.loaded !== loaded)
      this.#generation = { ...this.#lineupOf(loaded), definitions: new Map() };
    return this.#generation;
  }
}
