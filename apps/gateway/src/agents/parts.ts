import type { LoadedConfig } from "../config/check.js";
import type { Host } from "../host.js";
import type { AgentSettings, Roster } from "./roster.js";

/** What an agent is put together from. */
export interface Parts {
  host: Host;
  loaded: LoadedConfig;
  roster: Roster;
  agent: AgentSettings;
}
