import type { Extension } from "./extension.js";
import type { QueueMode } from "./log/input.js";
import type { Model, ThinkingLevel } from "./model/model.js";
import type { Origin } from "./origin.js";
import type { ResetRule } from "./sessions/expiry.js";
import type { Tool } from "./tools/tool.js";
import type { Access } from "./tools/traits.js";
import type { Budget } from "./usage/budget.js";

export interface AgentDefinition {
  model: Model;
  /** Tried in order when the model before is down. */
  fallbacks?: readonly Model[];
  /** Turns a name given to `/model` into a model, or throws. Without it only the models above can be named. */
  resolveModel?(name: string): Model;
  /** The start of the system prompt. */
  instructions?: string;
  tools?: readonly Tool[];
  extensions?: readonly Extension[];
  /** Narrows the tools of every extension. */
  allowsTool?(name: string, tool?: Tool): boolean;
  /** Who may use a tool that does not say. Anyone, by default. */
  defaultAccess?: Access | undefined;
  /** An IANA name. Defaults to the machine's zone. */
  timeZone?: string | undefined;
  thinking?: ThinkingLevel | undefined;
  /** For a whole turn. No limit by default. */
  timeoutMs?: number | undefined;
  /** How long a model may send nothing before its request counts as failed. Three minutes by default. */
  stallMs?: number | undefined;
  /** Replies in one turn. 50 by default. */
  maxSteps?: number | undefined;
  budget?: Budget | undefined;
  compaction?: {
    /** How much of the newest history stays word for word. 20,000 by default. */
    keepRecentTokens?: number | undefined;
    /** Writes the summaries. */
    model?: Model | undefined;
    /** Set to false to save no lasting facts. */
    remember?: boolean | undefined;
  };
  /** What an input does while a turn is running. `steer` by default. */
  queueMode?(origin: Origin): QueueMode | undefined;
  /** How many inputs may wait in one session. 20 by default. */
  queueCap?: number | undefined;
  /** When a session expires. Never, by default. */
  resetRule?(origin: Origin): ResetRule | undefined;
  /** Words that start a new session, besides `/new` and `/reset`. */
  resetTriggers?: readonly string[] | undefined;
  /** The directory that transcripts name in their header. */
  cwd?: string;
}
