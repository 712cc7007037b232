import { recordOf } from "@openclaw/internal";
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
  const afterGap = new Map<string, string>();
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
    if (!entry) yield { mended: [text] };
    else if (entry.type === "damaged") yield { problem: { line, reason: entry.reason }, mended: [] };
    else {
      const lostParent = entry.parentId !== null && !ids.has(entry.parentId) && entry.parentId;
      const lostTail = entry.type === "checkpoint" && !ids.has(entry.firstKeptId ?? "") && entry.firstKeptId;
      // With the start of its tail gone, a checkpoint keeps what follows the gap.
      if (lostParent) afterGap.set(lostParent, entry.id);
      const links = {
        ...(lostParent !== false && { parentId: lastId }),
        ...(lostTail && { firstKeptEntryId: afterGap.get(lostTail) ?? entry.id }),
      };
      const reason = `refers to entry ${lostParent || lostTail}, which is missing`;
      const relinked = (): string => JSON.stringify({ ...recordOf(parseJson(text)), ...links });
      yield Object.keys(links).length > 0
        ? { problem: { line, reason }, mended: [relinked()] }
        : { mended: [text] };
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
