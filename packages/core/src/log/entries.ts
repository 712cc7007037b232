import * as z from "zod";
import type { AssistantMessage, Content, ToolResultMessage } from "../model/messages.js";
import type { ThinkingLevel } from "../model/model.js";
import { type Origin, originSchema } from "../origin.js";
import { DECISIONS } from "../tools/policy.js";
import { totalsSchema, type Usage } from "../usage/totals.js";
import { type Carry, promptSchema, toolSpecsSchema } from "./carry.js";
import { inputSchema, settingsSchema } from "./input.js";

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** The runtime's own bookkeeping, which no model sees. Stored as `custom` lines named `openclaw.<type>`. */
export const eventSchema = z.discriminatedUnion("type", [
  event("input", { input: inputSchema }),
  event("inputs_dropped", { keys: z.array(z.string()) }),
  event("prompt", { prompt: promptSchema }),
  event("tools", { tools: toolSpecsSchema }),
  event("settings", { settings: settingsSchema }),
  event("notice", { text: z.string(), once: z.boolean() }),
  event("approval_requested", { callId: z.string(), questionId: z.string(), text: z.string() }),
  event("approval_resolved", { callId: z.string(), decision: z.enum(DECISIONS).optional() }),
  event("exposed", { cause: z.string() }),
  event("tool_started", { callId: z.string() }),
  /** Bulky tool results before this entry reach the model shortened. */
  event("pruned", { beforeId: z.string() }),
  /** Requests that left no reply in the history: summaries and failures. */
  event("spent", { totals: totalsSchema }),
  event("turn_resumed", {}),
  event("turn_ended", {
    turnId: z.string(),
    inputs: z.array(z.string()),
    origin: originSchema,
    status: z.enum(["ok", "aborted", "error"]),
    error: z.object({ code: z.string(), message: z.string() }).optional(),
    usage: totalsSchema,
  }),
]);

export interface UserEntry {
  type: "user";
  content: Content;
  /** Absent from messages that another program wrote. */
  from?: { turnId: string; key: string; stamp: string; origin: Origin } | undefined;
}

export interface AssistantEntry extends Omit<AssistantMessage, "role"> {
  type: "assistant";
  stopReason: string;
  usage: Usage;
  /** Prompt tokens that the provider counted, minus our estimate of them. */
  drift?: number | undefined;
  /** With these two, the log gives back the request that this answers. */
  thinking?: ThinkingLevel | undefined;
  /** How many entries at the end of the history came after the request had left. */
  unseen?: number | undefined;
}

export interface ToolResultEntry extends Omit<ToolResultMessage, "role"> {
  type: "tool_result";
  details?: unknown;
}

/** Something the runtime tells the model, such as the new text of a workspace file. */
export interface ContextEntry {
  type: "context";
  text: string;
  /** The prompt sections that this brings up to date. */
  digests?: Record<string, string> | undefined;
}

export interface CheckpointEntry {
  type: "checkpoint";
  /** Empty when the conversation starts afresh. */
  summary: string;
  /** Absent when no history is kept. */
  firstKeptId: string | undefined;
  tokensBefore: number;
  /** Absent from compactions and resets that another program wrote. */
  carry?: Carry | undefined;
}

/** What the runtime appends. */
export type NewEntry =
  z.infer<typeof eventSchema> | UserEntry | AssistantEntry | ToolResultEntry | ContextEntry | CheckpointEntry;

/** Lines of other programs: one that moves the tip of a branched history, and any that mean nothing to us. */
export type ForeignEntry = { type: "leaf"; targetId: string | null } | { type: "other" };

export interface Link {
  id: string;
  parentId: string | null;
  time: number;
}

export type Entry = Link & (NewEntry | ForeignEntry);

/** The entries that can reach the model. */
export type HistoryEntry = Link & (UserEntry | AssistantEntry | ToolResultEntry | ContextEntry);

export function isHistory(entry: Entry): entry is HistoryEntry {
  return ["user", "assistant", "tool_result", "context"].includes(entry.type);
}
