import { constants, copyFileSync, lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkTranscript, findProblems, type SessionRef, type TranscriptProblem } from "@openclaw/core";
import { fileStamp, listNames, replaceFile } from "../disk/files.js";
import { linesForwards } from "../disk/lines.js";
import { abandonedLocks } from "../disk/lock.js";
import { Layout } from "./layout.js";
import { lockSession } from "./store.js";

const ARCHIVE = /\.jsonl\.(?:deleted|torn|damaged)\.(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)\.\d+Z$/;

export type FileProblem = TranscriptProblem & { file: string };

export interface Upkeep {
  pathOf(session: SessionRef): string;
  sessionIds(agentId: string): string[];
  verify(session: SessionRef): Promise<FileProblem[]>;
  /** Rewrites a damaged transcript without what cannot be read. Gives the path of the untouched original. */
  repair(session: SessionRef): Promise<string | undefined>;
  /** Deleted sessions, torn lines and the originals of repairs that were set aside before a time. */
  archives(agentId: string, before: number): { path: string; bytes: number; purge(): void }[];
}

/** Care of the transcript files themselves. */
export function sessionUpkeep(stateDir: string): Upkeep {
  const layout = new Layout(stateDir);

  async function verify(session: SessionRef): Promise<FileProblem[]> {
    const file = layout.transcript(session);
    return (await findProblems(linesForwards(file), session.sessionId)).map((problem) => ({
      file,
      ...problem,
    }));
  }

  async function* mended(session: SessionRef): AsyncGenerator<string> {
    for await (const line of checkTranscript(linesForwards(layout.transcript(session)), session.sessionId)) {
      yield line.mended.map((text) => `${text}\n`).join("");
    }
  }

  return {
    verify,
    pathOf: (session) => layout.transcript(session),
    sessionIds: (agentId) => layout.sessionIds(agentId),

    async repair(session) {
      if ((await verify(session)).length === 0) return undefined;
      const path = layout.transcript(session);
      const wasUnfinished = (await abandonedLocks(layout.locks(session.agentId))).includes(session.sessionId);
      const lock = await lockSession(layout, session);
      const original = `${path}.damaged.${fileStamp()}`;
      try {
        copyFileSync(path, original, constants.COPYFILE_EXCL);
        await replaceFile(path, mended(session));
        return original;
      } finally {
        lock.release(wasUnfinished);
      }
    },

    archives: (agentId, before) =>
      listNames(layout.sessions(agentId)).flatMap((name) => {
        const [, day, ...clock] = ARCHIVE.exec(name) ?? [];
        if (!day || Date.parse(`${day}T${clock.join(":")}Z`) >= before) return [];
        const path = join(layout.sessions(agentId), name);
        return { path, bytes: lstatSync(path).size, purge: () => rmSync(path) };
      }),
  };
}
