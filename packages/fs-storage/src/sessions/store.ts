import { lstatSync, renameSync } from "node:fs";
import { checkSessionId, type SessionRef, type SessionStore, type StoredLine } from "@openclaw/core";
import { fileStamp, ifPresent, storageError } from "../disk/files.js";
import { type FileLine, linesBackwards, linesForwards } from "../disk/lines.js";
import { abandonedLocks, acquireLock, type Lock } from "../disk/lock.js";
import { agentsOnDisk } from "../paths.js";
import { Keys } from "./keys.js";
import { Layout } from "./layout.js";
import { isTorn, openWriter } from "./writer.js";

/** Sessions as `agents/<agentId>/sessions/<sessionId>.jsonl`, safe to share between processes on one machine. */
export function fileSessions(stateDir: string): SessionStore {
  const layout = new Layout(stateDir);
  const keys = new Keys(layout);

  return {
    lookup: (agentId, key) => keys.lookup(agentId, key),
    bind: (session, key, expected) => keys.bind(session, key, expected),
    read: (session, after) => whole(linesForwards(layout.transcript(session), after)),
    readBackwards: (session) => whole(linesBackwards(layout.transcript(session))),

    async acquire(session, signal) {
      const path = layout.transcript(session);
      const lock = await lockSession(layout, session, signal);
      return openWriter(path, lock).catch((error: unknown) => {
        lock.release(true);
        throw storageError(error, path);
      });
    },

    async list(agentId) {
      const keyOf = await keys.all(agentId);
      return layout.sessionIds(agentId).flatMap((sessionId) => {
        const stats = lstatSync(layout.transcript({ agentId, sessionId }), { throwIfNoEntry: false });
        if (!stats?.isFile() || stats.size === 0) return [];
        return {
          sessionId,
          key: keyOf.get(sessionId),
          updatedAt: Math.floor(stats.mtimeMs),
          bytes: stats.size,
        };
      });
    },

    async remove(session) {
      const path = layout.transcript(session);
      await keys.unbind(session);
      ifPresent(path, () => renameSync(path, `${path}.deleted.${fileStamp()}`));
    },

    async unfinished() {
      const found: SessionRef[] = [];
      for (const agentId of agentsOnDisk(stateDir)) {
        for (const sessionId of await abandonedLocks(layout.locks(agentId)))
          found.push({ agentId, sessionId });
      }
      return found;
    },
  };
}

export function lockSession(layout: Layout, session: SessionRef, signal?: AbortSignal): Promise<Lock> {
  return acquireLock(layout.locks(session.agentId), checkSessionId(session.sessionId), signal);
}

/** A torn line is either being written right now, or waiting for the next writer to set it aside. */
async function* whole(lines: AsyncIterable<FileLine>): AsyncGenerator<StoredLine> {
  for await (const line of lines) if (!isTorn(line)) yield { seq: line.seq, text: line.text };
}
