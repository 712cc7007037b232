import { shorten } from "@openclaw/internal";
import type { HistoryEntry } from "../log/entries.js";
import { textOf } from "../model/messages.js";

const MAX_NOTES = 10;
const REPLY_CHARS = 8000;

/**
 * What has happened in a session since a person last wrote there: notes, and the replies to timers, webhooks and
 * sub-agents. Their next message may be about it, so it outlives a session that expires.
 */
export function unansweredNotes(history: readonly HistoryEntry[]): string[] {
  let notes: string[] = [];
  let isUnasked = false;
  for (const [index, entry] of history.entries()) {
    if (entry.type === "user") {
      isUnasked = (entry.from?.origin.source ?? "user") !== "user";
      if (!isUnasked) notes = [];
    } else if (entry.type === "context") {
      // The one just before an input says where that input came from.
      if (!entry.digests && history[index + 1]?.type !== "user") notes.push(entry.text);
    } else if (entry.type === "assistant" && isUnasked && textOf(entry.content).trim()) {
      notes.push(`Before this session began, you said:\n${shorten(textOf(entry.content), REPLY_CHARS)}`);
    }
  }
  return notes.slice(-MAX_NOTES);
}
