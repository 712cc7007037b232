import { recordOf } from "@openclaw/internal";
import { textContent } from "../model/messages.js";
import type { Entry, HistoryEntry } from "./entries.js";

/** Views are dropped several at a time, since each drop costs the provider's cache. */
const BATCH = 3;

/** A result that later ones outdate, such as a view of a page, says in `details.outdatedAs` what takes its place. */
export function standInFor(entry: Entry): string | undefined {
  const text = entry.type === "tool_result" && recordOf(entry.details).outdatedAs;
  return typeof text === "string" ? text : undefined;
}

export function withoutOutdated(history: readonly HistoryEntry[]): readonly HistoryEntry[] {
  const views = history.filter(standInFor);
  if (views.length <= BATCH) return history;
  const old = new Set(views.slice(0, Math.floor((views.length - 1) / BATCH) * BATCH));
  return history.map((entry) =>
    entry.type === "tool_result" && old.has(entry)
      ? { ...entry, content: textContent(standInFor(entry) ?? "") }
      : entry,
  );
}

/** Whether the last entry makes earlier ones drop out. */
export function outdatesOthers(history: readonly HistoryEntry[]): boolean {
  const last = history.at(-1);
  const count = last && standInFor(last) ? history.filter(standInFor).length : 0;
  return count > BATCH && count % BATCH === 1;
}
