import type { Disk } from "@openclaw/changes";
import type { Extension } from "@openclaw/core";
import type { Executor } from "@openclaw/tools";
import { type AgentView, type Port, port } from "../../plugin.js";

/** The throw-away workspace of one rehearsal, and the way to run a command in it. */
export interface Stage {
  view: Disk;
  executor: Executor;
}

/** An extension that can work on a stage. Its tools that act on files or commands then run, and all others are held. */
export interface OnStage {
  extension: string;
  /** Gives what takes its place. That is stopped when the rehearsal ends. */
  rebuild(view: AgentView, stage: Stage, real: Extension): Promise<Extension>;
}

export const ON_STAGE: Port<OnStage> = port("on stage");
