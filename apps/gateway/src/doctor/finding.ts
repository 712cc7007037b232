import type { Parts } from "../agents/parts.js";
import type { Host } from "../host.js";

export interface Finding {
  /** An error keeps something from working, or puts data at risk. A note costs nothing that was asked for. */
  level: "error" | "warning" | "note";
  message: string;
  /** What to do about it, unless the message says so. */
  advice?: string | undefined;
  /** Only for what loses nothing and changes no behaviour. Says what it did. */
  fix?: (() => Promise<string>) | undefined;
}

export interface Subject {
  host: Host;
  /** Empty when the config does not load. */
  agents: Parts[];
  offline: boolean;
}

export type Check = (subject: Subject) => Promise<Finding[]>;
