import type { LoadedConfig } from "../config/load.js";

/** Work that goes on by itself for as long as a gateway serves. */
export interface Service<Context> {
  name: string;
  /**
   * What it runs on, as JSON. It is started afresh when this changes, and is off while this is undefined.
   * Without it, the service runs on the plugin's settings.
   */
  runsOn?(loaded: LoadedConfig, context: Context): unknown;
  start(context: Context): Promise<Outcome> | Outcome;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a service that has nothing to stop need not return.
type Outcome = RunningService | void;

export interface RunningService {
  stop(): unknown;
  /** What is wrong just now, if anything is. */
  problem?(): string | undefined;
}

export interface ServiceState {
  name: string;
  running: boolean;
  problem: string | undefined;
}
