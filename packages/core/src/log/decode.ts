import { recordOf } from "@openclaw/internal";
import * as z from "zod";
import { contentSchema, replyContentSchema, textContent, textOf } from "../model/messages.js";
import { THINKING_LEVELS } from "../model/model.js";
import { originSchema } from "../origin.js";
import { carrySchema } from "./carry.js";
import { type Entry, eventSchema, type ForeignEntry, type NewEntry } from "./entries.js";
import { parseJson } from "./header.js";

type Body = NewEntry | ForeignEntry;

const lineSchema = z.looseObject({
  type: z.string(),
  id: z.string(),
  parentId: z.string().nullish(),
  timestamp: z.string().optional(),
});

/** Other writers use a plain string for text, and kinds of block that we cannot send. */
function blocks<Schema extends z.ZodType>(
  schema: Schema,
  kinds: readonly string[],
): z.ZodType<z.output<Schema>> {
  return z.preprocess((content) => {
    if (typeof content === "string") return textContent(content);
    return Array.isArray(content) ? content.filter((block) => kinds.includes(block?.type)) : content;
  }, schema);
}

const content = blocks(contentSchema, ["text", "image"]);
const count = z.number().catch(0);

const anyMessageSchema = z.looseObject({ role: z.string() });

const userSchema = z.object({
  content,
  openclaw: z
    .object({ turnId: z.string(), key: z.string(), stamp: z.string(), origin: originSchema })
    .optional(),
});

const assistantSchema = z.object({
  content: blocks(replyContentSchema, ["text", "thinking", "toolCall"]),
  api: z.string().default(""),
  provider: z.string().default(""),
  model: z.string().default(""),
  stopReason: z.string().default("stop"),
  usage: z
    .object({
      input: count,
      output: count,
      cacheRead: count,
      cacheWrite: count,
      cost: z.object({ total: count }).optional(),
    })
    .prefault({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }),
  openclaw: z
    .object({
      drift: z.number(),
      unpriced: z.boolean(),
      thinking: z.enum(THINKING_LEVELS),
      unseen: z.number(),
    })
    .partial()
    .optional(),
});

const toolResultSchema = z.object({
  toolCallId: z.string(),
  toolName: z.string().default(""),
  content,
  isError: z.boolean().default(false),
  details: z.unknown().optional(),
});

const customMessageSchema = z.object({
  content,
  details: z.object({ digests: z.record(z.string(), z.string()).optional() }).catch({}),
});

const compactionSchema = z.object({
  summary: z.string().default(""),
  firstKeptEntryId: z.string().nullish(),
  tokensBefore: count,
  details: z.object({ openclaw: carrySchema.optional() }).nullish(),
});

const OWN_EVENTS = new Set<unknown>(eventSchema.options.map(({ shape }) => `openclaw.${shape.type.value}`));

/** Undefined for the header and for blank lines, which are not entries. */
export function decodeEntry(text: string): Entry | { type: "damaged"; reason: string } | undefined {
  if (!text.trim()) return undefined;
  const json = parseJson(text);
  if (json === undefined) return { type: "damaged", reason: "not valid JSON" };
  if ((json as { type?: unknown } | null)?.type === "session") return undefined;
  try {
    const line = lineSchema.parse(json);
    const link = {
      id: line.id,
      parentId: line.parentId ?? null,
      time: Date.parse(line.timestamp ?? "") || 0,
    };
    return { ...bodyOf(line), ...link };
  } catch (error) {
    const [issue] = (error as z.ZodError).issues;
    return { type: "damaged", reason: `not a valid entry (${issue?.path.join(".")}: ${issue?.message})` };
  }
}

function bodyOf(line: z.infer<typeof lineSchema>): Body {
  switch (line.type) {
    case "message":
      return messageBody(anyMessageSchema.parse(line.message));
    case "custom":
      if (!OWN_EVENTS.has(line.customType)) return { type: "other" };
      return eventSchema.parse({
        ...recordOf(line.data),
        type: String(line.customType).replace("openclaw.", ""),
      });
    case "custom_message": {
      // This one describes a single past request, and its writer does not send it again either.
      if (line.customType === "openclaw.runtime-context") return { type: "other" };
      const { content, details } = customMessageSchema.parse(line);
      return { type: "context", text: textOf(content), digests: details.digests };
    }
    case "compaction":
    case "reset": {
      const { summary, firstKeptEntryId, tokensBefore, details } = compactionSchema.parse(line);
      const firstKeptId = firstKeptEntryId && firstKeptEntryId !== line.id ? firstKeptEntryId : undefined;
      return { type: "checkpoint", summary, firstKeptId, tokensBefore, carry: details?.openclaw };
    }
    case "branch_summary":
      return { type: "context", text: `Summary of an abandoned branch:\n${z.string().parse(line.summary)}` };
    case "leaf":
      return { type: "leaf", targetId: z.string().nullable().parse(line.targetId) };
    default:
      return { type: "other" };
  }
}

function messageBody(message: { role: string }): Body {
  if (message.role === "toolResult") return { type: "tool_result", ...toolResultSchema.parse(message) };
  if (message.role === "user") {
    const { content, openclaw } = userSchema.parse(message);
    return { type: "user", content, from: openclaw };
  }
  if (message.role !== "assistant") return { type: "other" };
  const { usage, openclaw, ...reply } = assistantSchema.parse(message);
  const { unpriced, ...own } = openclaw ?? {};
  return {
    type: "assistant",
    ...reply,
    ...own,
    usage: { ...usage, cost: unpriced ? undefined : usage.cost?.total },
  };
}
