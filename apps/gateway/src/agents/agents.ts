import { type AgentDefinition, checkAgentId, OpenClawError, type Target } from "@openclaw/core";
import type { ConfigChange } from "@openclaw/fs-storage";
import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";
import { defineAgent } from "./define.js";
import { KeptExtensions } from "./kept.js";
import type { Parts } from "./parts.js";
import { type Roster, rosterOf } from "./roster.js";

/** Everything that was worked out from one version of the config. */
interface Generation {
  loaded: LoadedConfig;
  roster: Roster;
  definitions: Map<string, Promise<AgentDefinition>>;
}

/** The agents as the config describes them now. */
export class Agents {
  readonly #host: Host;
  readonly #kept = new KeptExtensions();
  #generation: Generation | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Also notices agents whose directory appeared or went since the last call. */
  async roster(): Promise<Roster> {
    const generation = await this.#current();
    const roster = rosterOf(generation.loaded, this.#host.paths);
    if (JSON.stringify(roster) !== JSON.stringify(generation.roster)) {
      this.#generation = { ...generation, roster, definitions: new Map() };
    }
    return roster;
  }

  /** With no id, the default agent. `main`, which other clients assume, also means it unless it is taken. */
  async parts(id?: string): Promise<Parts> {
    const { loaded, roster: known } = await this.#current();
    const wanted = id === undefined ? known.defaultId : checkAgentId(id);
    const roster = known.agents.some((agent) => agent.id === wanted) ? known : await this.roster();
    const agent =
      roster.agents.find((agent) => agent.id === wanted) ??
      (wanted === "main" ? roster.agents[0] : undefined);
    if (agent) return { host: this.#host, loaded, roster, agent };
    throw new OpenClawError(
      "agent_not_found",
      `No agent "${id}". Known agents: ${roster.agents.map((other) => other.id).join(", ")}. \`openclaw agents add ${wanted}\` makes it.`,
    );
  }

  /** Checks that the agent of a target exists, and spells out which one it is. */
  async target({ agentId, sessionKey, sessionId }: Target): Promise<Target & { agentId: string }> {
    const [, owner, name] = /^agent:([^:]*):(.+)$/is.exec(sessionKey ?? "") ?? [];
    const { agent } = await this.parts(agentId ?? owner);
    const isOwn = owner !== undefined && (await this.parts(owner)).agent.id === agent.id;
    return { agentId: agent.id, sessionKey: isOwn ? `agent:${agent.id}:${name}` : sessionKey, sessionId };
  }

  async definition(id: string): Promise<AgentDefinition> {
    const parts = await this.parts(id);
    const { definitions } = await this.#current();
    const defining = definitions.get(parts.agent.id) ?? defineAgent(parts, this.#kept);
    definitions.set(parts.agent.id, defining);
    return defining.catch((error: unknown) => {
      definitions.delete(parts.agent.id);
      throw error;
    });
  }

  /** Edits the config, given the agents that it describes once other writers are locked out. */
  edit(
    changes: (current: Pick<Parts, "loaded" | "roster">) => readonly ConfigChange[],
    check?: (next: LoadedConfig) => void,
  ): Promise<void> {
    const { config, paths } = this.#host;
    return config.edit((loaded) => changes({ loaded, roster: rosterOf(loaded, paths) }), check);
  }

  async #current(): Promise<Generation> {
    const loaded = await this.#host.config.current();
    if (this.#generation?.loaded !== loaded) {
      this.#generation = { loaded, roster: rosterOf(loaded, this.#host.paths), definitions: new Map() };
    }
    return this.#generation;
  }
}
