import { isPrivate, type ListedSession, messageOf, type Sessions, textOf } from "@openclaw/core";
import { chunksOf, type Line } from "../search/chunks.js";
import { KeywordIndex } from "../search/keyword-index.js";

/** The index of what was said in one agent's private sessions. */
export class PastSessions {
  readonly index = new KeywordIndex();
  readonly problems = new Map<string, string>();
  #versions = new Map<string, string>();

  async refresh(sessions: Sessions, agentId: string): Promise<void> {
    const versions = new Map<string, string>();
    this.problems.clear();
    for (const session of await sessions.list(agentId)) {
      const path = `sessions/${session.sessionId}.jsonl`;
      const version = `${session.bytes}:${session.updatedAt}`;
      try {
        if (this.#versions.get(path) !== version) {
          this.index.put(path, chunksOf(path, "sessions", await privateLines(sessions, session)));
        }
        versions.set(path, version);
      } catch (error) {
        this.problems.set(path, messageOf(error));
      }
    }
    for (const path of this.#versions.keys()) if (!versions.has(path)) this.index.remove(path);
    this.#versions = versions;
  }
}

/** Nothing, if a guest or a group ever spoke in the session. */
async function privateLines(sessions: Sessions, session: ListedSession): Promise<Line[]> {
  const lines: Line[] = [];
  // The first line of a transcript is its header, which is no entry.
  let number = 1;
  // Transcripts of other programs record no origins, which leaves only the key to go by.
  if (/:(group|channel):/.test(session.sessionKey)) return [];
  for await (const { entry } of sessions.entries(session)) {
    number++;
    if (entry.type === "user" && entry.from && !isPrivate(entry.from.origin)) return [];
    if (entry.type !== "user" && entry.type !== "assistant") continue;
    const text = textOf(entry.content.filter((block) => block.type === "text"));
    if (text) lines.push({ number, text: `${entry.type}: ${text}` });
  }
  return lines;
}
