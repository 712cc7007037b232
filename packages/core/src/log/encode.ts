import { totalTokens } from "../model/tokens.js";
import type { AssistantEntry, Link, NewEntry, ToolResultEntry, UserEntry } from "./entries.js";

/** One transcript line. What other readers do not know goes under `openclaw`, or in a `custom` line. */
export function encodeEntry(entry: Link & NewEntry): string {
  const { id, parentId, time, ...body } = entry;
  const { type, ...fields } = fieldsOf(body, entry);
  return JSON.stringify({ type, id, parentId, timestamp: new Date(time).toISOString(), ...fields });
}

function fieldsOf(entry: NewEntry, link: Link): Record<string, unknown> {
  switch (entry.type) {
    case "user":
    case "assistant":
    case "tool_result":
      return { type: "message", message: transcriptMessage({ ...link, ...entry }) };
    case "context":
      return {
        type: "custom_message",
        customType: "openclaw.context",
        content: entry.text,
        display: false,
        details: { digests: entry.digests },
      };
    case "checkpoint":
      return {
        type: "compaction",
        summary: entry.summary,
        firstKeptEntryId: entry.firstKeptId ?? link.id,
        tokensBefore: entry.tokensBefore,
        details: { openclaw: entry.carry },
      };
    default: {
      const { type, ...data } = entry;
      return { type: "custom", customType: `openclaw.${type}`, data };
    }
  }
}

/** A message in the shape that transcripts, and clients of the gateway, have it. */
export function transcriptMessage(
  entry: Link & (UserEntry | AssistantEntry | ToolResultEntry),
): Record<string, unknown> {
  const { content, time: timestamp } = entry;
  if (entry.type === "user") return { role: "user", content, timestamp, openclaw: entry.from };
  if (entry.type === "tool_result") {
    const { toolCallId, toolName, isError, details } = entry;
    return { role: "toolResult", toolCallId, toolName, content, isError, details, timestamp };
  }
  const { api, provider, model, stopReason, drift, thinking, unseen } = entry;
  const { cost, ...tokens } = entry.usage;
  // Other readers add up `cost.total` without checking, so an unknown price is flagged beside it.
  const usage = { ...tokens, totalTokens: totalTokens(tokens), cost: { total: cost ?? 0 } };
  const openclaw = { drift, thinking, unseen, unpriced: cost === undefined || undefined };
  return { role: "assistant", content, api, provider, model, usage, stopReason, timestamp, openclaw };
}
