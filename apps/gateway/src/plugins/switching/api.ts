import type { StatePaths } from "@openclaw/fs-storage";
import { type Port, port } from "../../plugin.js";

export interface Switching {
  /** OpenClaw's files that no migration has read as they are now. */
  unreadFiles(): Promise<string[]>;
  /** The former home that still has the user's data, if there is one. */
  formerHome(): string | undefined;
  /** Throws while OpenClaw's gateway is using another state directory. */
  refuseIfInUse(paths: StatePaths): void;
}

export const SWITCHING: Port<Switching> = port("switching");

/** What someone who has migrated from a state directory should know about a feature. */
export const MIGRATION_NOTES: Port<(from: string) => Promise<string[]>> = port("migration notes");
