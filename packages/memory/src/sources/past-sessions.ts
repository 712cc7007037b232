import { isPrivate, type ListedSession, localDay, messageOf, type Sessions, textOf } from "@openclaw/core";
import { pacer } from "@openclaw/internal";
import { chunksOf } from "../search/chunks.js";
import { KeywordIndex, type NewPart, PART_CHUNKS } from "../store/keyword-index.js";
import type { Part } from "../store/segment.js";

/** Of one message. What is pasted in beyond that is seldom what someone looks for. */
const MESSAGE_CHARS = 20_000;
const PART_CHARS = 20_000;

/** A part's version: where in the transcript it starts, and how the transcript was when it was read. */
interface Place {
  after?: number | undefined;
  line: number;
  bytes: number;
  updatedAt: number;
  isLast: boolean;
}

export const pathOfSession = (sessionId: string): string => `sessions/${sessionId}.jsonl`;

/** The index of what was said in one agent's private sessions. Of one that has grown, only the end is read again. */
export class PastSessions {
  readonly index: KeywordIndex;
  readonly problems = new Map<string, string>();
  readonly #timeZone: string;

  constructor(folder: string | undefined, timeZone: string) {
    this.index = new KeywordIndex(folder, "sessions");
    this.#timeZone = timeZone;
  }

  async refresh(sessions: Sessions, agentId: string): Promise<void> {
    this.problems.clear();
    const stored = await this.index.parts();
    const stale: Part[] = [];
    const unread: [ListedSession, Part | undefined][] = [];
    // Transcripts of other programs record no origins, which leaves only the key to go by.
    for (const session of (await sessions.list(agentId)).filter(
      ({ sessionKey }) => !/:(group|channel):/.test(sessionKey),
    )) {
      const parts = stored.get(pathOfSession(session.sessionId)) ?? [];
      stored.delete(pathOfSession(session.sessionId));
      const last = parts.every(({ number }, at) => number === at) ? parts.at(-1) : undefined;
      const place: Place | undefined = last && JSON.parse(last.version);
      if (place?.isLast && place.bytes === session.bytes && place.updatedAt === session.updatedAt) continue;
      const resumed = place && place.bytes < session.bytes ? last : undefined;
      stale.push(...(resumed ? [resumed] : parts));
      unread.push([session, resumed]);
    }
    const shared = new Set<string>();
    await this.index.update(
      new Set([...stale, ...[...stored.values()].flat()]),
      this.#read(sessions, unread, shared),
    );
    if (shared.size === 0) return;
    const spoilt = [...(await this.index.parts())].flatMap(([path, parts]) =>
      shared.has(path) ? parts : [],
    );
    await this.index.update(new Set(spoilt), (async function* () {})());
  }

  /** `shared` gets the sessions in which a guest or a group turns out to have spoken after a part was indexed. */
  async *#read(
    sessions: Sessions,
    unread: readonly [ListedSession, Part | undefined][],
    shared: Set<string>,
  ): AsyncGenerator<NewPart> {
    const pause = pacer();
    for (const [session, resumed] of unread) {
      const { bytes, updatedAt } = session;
      const path = pathOfSession(session.sessionId);
      // The first line of a transcript is its header, which is no entry.
      let start: Pick<Place, "after" | "line"> = resumed ? JSON.parse(resumed.version) : { line: 1 };
      let [number, line, chars] = [resumed?.number ?? 0, start.line, 0];
      const days = new Map<string, { number: number; text: string }[]>();
      const part = (isLast: boolean): NewPart => ({
        path,
        number,
        version: JSON.stringify({ ...start, bytes, updatedAt, isLast }),
        chunks: [...days].flatMap(([day, lines]) =>
          chunksOf(path, "sessions", lines).map((chunk) => ({ ...chunk, day })),
        ),
      });
      try {
        for await (const { seq, entry } of sessions.entries(session, start.after)) {
          line++;
          await pause();
          if (entry.type === "user" && entry.from && !isPrivate(entry.from.origin)) {
            if (number > 0) shared.add(path);
            days.clear();
            break;
          }
          if (entry.type !== "user" && entry.type !== "assistant") continue;
          const text = textOf(entry.content.filter((block) => block.type === "text")).slice(0, MESSAGE_CHARS);
          const day = localDay(entry.time, this.#timeZone);
          if (text)
            days.set(day, [...(days.get(day) ?? []), { number: line, text: `${entry.type}: ${text}` }]);
          chars += text.length;
          if (chars < PART_CHARS && days.size < PART_CHUNKS / 4) continue;
          yield part(false);
          [start, number, chars] = [{ after: seq, line }, number + 1, 0];
          days.clear();
        }
        yield part(true);
      } catch (error) {
        this.problems.set(path, messageOf(error));
      }
    }
  }
}
