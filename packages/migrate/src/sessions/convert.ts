import { fieldsOf, type Skipped, type SourceSession } from "../source.js";

/**
 * A session's rows as the lines of a transcript, header first. The same rows always give the same lines, which is
 * what lets an interrupted run go on. Rows are copied as they are, but for the cases in `rewritten`.
 */
export async function* transcriptLines(
  source: SourceSession,
  sessionId: string,
  skip: (skipped: Skipped) => void,
): AsyncGenerator<string> {
  let header: Record<string, unknown> | undefined;
  let previousId: string | null = null;
  let number = 0;
  for await (const row of source.rows()) {
    number++;
    if (typeof row === "string" && !row.trim()) continue;
    const entry = typeof row === "string" ? fieldsOf(row) : {};
    if (typeof row !== "string" || typeof entry.type !== "string") {
      const cause = typeof row === "string" ? "it is cut short, or not a JSON entry" : row.message;
      skip({ path: source.path, reason: `Entry ${number} of session ${source.sessionId}: ${cause}.` });
      continue;
    }
    if (!header) {
      header = entry.type === "session" ? entry : { type: "session", version: 3, timestamp: entry.timestamp };
      // The key is in the header so that the index of keys can be rebuilt from the transcripts.
      const [key] = source.keys.toSorted((a, b) => a.length - b.length);
      const version = Math.max(Number(header.version) || 1, 3);
      yield JSON.stringify({
        ...header,
        version,
        id: sessionId,
        openclaw: header.openclaw ?? { format: 1, key },
      });
    }
    if (entry.type === "session") continue;
    const changed = rewritten(entry, number, previousId);
    previousId = String((changed ?? entry).id);
    // JSON has line breaks only between its tokens.
    yield changed ? JSON.stringify(changed) : row.trim().replace(/[\r\n]/g, " ");
  }
}

function rewritten(
  entry: Record<string, unknown>,
  number: number,
  previousId: string | null,
): Record<string, unknown> | undefined {
  // Version 1 was a plain list, whose entries were known by their place.
  if (entry.id === undefined) {
    const { firstKeptEntryIndex: kept } = entry;
    const firstKeptEntryId = typeof kept === "number" ? `entry-${kept + 1}` : undefined;
    return { ...entry, id: `entry-${number}`, parentId: previousId, firstKeptEntryId };
  }
  // Readers of version 3 know no reset, and would bring back all that it was meant to end.
  if (entry.type === "reset") {
    const firstKeptEntryId = entry.firstKeptEntryId ?? entry.id;
    return { ...entry, type: "compaction", summary: "", tokensBefore: 0, firstKeptEntryId };
  }
  return undefined;
}
