import type { Host } from "../host.js";
import type { Guard } from "./guard.js";
import type { Metrics } from "./metrics.js";

/** What the HTTP and WebSocket sides of a running server share. */
export interface ServerContext {
  host: Host;
  guard: Guard;
  metrics: Metrics;
  version: string;
  /** Why inputs are not being taken. Empty when they are. */
  failing: Set<string>;
}
