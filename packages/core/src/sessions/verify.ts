import { messageOf } from "../errors.js";
import { decodeEntry } from "../log/decode.js";
import { decodeHeader, encodeHeader, parseJson } from "../log/header.js";
import type { SessionRef, SessionStore } from "../storage/session-store.js";

export interface TranscriptProblem {
  /** Counted from 1. */
  line: number;
  reason: string;
}

export interface CheckedLine {
  problem?: TranscriptProblem;
  /** What a mended transcript has in place of this line. */
  mended: string[];
}

/** Goes through a transcript's lines, saying what is wrong with each and how to mend it. */
export async function* checkTranscript(
  lines: AsyncIterable<{ text: string }>,
  sessionId: string,
): AsyncGenerator<CheckedLine> {
  const ids = new Set<string>();
  let lastId: string | null = null;
  let started = false;
  let line = 0;
  for await (const { text } of lines) {
    line++;
    if (!started && text.trim()) {
      started = true;
      if (!decodeHeader(text, sessionId)) {
        const header = encodeHeader(sessionId, { time: Date.now(), key: "", cwd: "" });
        yield { problem: { line, reason: "the session header is missing" }, mended: [header] };
      }
    }
    const entry = decodeEntry(text);
    if (entry?.type === "damaged") yield { problem: { line, reason: entry.reason }, mended: [] };
    else if (entry?.parentId && !ids.has(entry.parentId)) {
      const relinked = JSON.stringify({ ...Object(parseJson(text)), parentId: lastId });
      yield {
        problem: { line, reason: `follows entry ${entry.parentId}, which is missing` },
        mended: [relinked],
      };
    } else if (entry?.type === "checkpoint" && entry.firstKeptId && !ids.has(entry.firstKeptId)) {
      const reason = `keeps history from entry ${entry.firstKeptId}, which is missing`;
      const relinked = JSON.stringify({ ...Object(parseJson(text)), firstKeptEntryId: lastId ?? entry.id });
      yield { problem: { line, reason }, mended: [relinked] };
    } else yield { mended: [text] };
    if (entry && entry.type !== "damaged") {
      ids.add(entry.id);
      lastId = entry.id;
    }
  }
}

export async function findProblems(
  lines: AsyncIterable<{ text: string }>,
  sessionId: string,
): Promise<TranscriptProblem[]> {
  const problems: TranscriptProblem[] = [];
  try {
    for await (const { problem } of checkTranscript(lines, sessionId)) if (problem) problems.push(problem);
  } catch (error) {
    problems.push({ line: 1, reason: messageOf(error) });
  }
  return problems;
}

export async function describeDamage(store: SessionStore, session: SessionRef): Promise<string[]> {
  const [first] = await findProblems(store.read(session), session.sessionId);
  if (!first) return [];
  return [
    `The transcript of session ${session.sessionId} is damaged at line ${first.line}: ${first.reason}. ` +
      "The conversation goes on with the lines that can be read. Run `openclaw sessions repair` to mend it.",
  ];
}
