import { checkTranscript, findProblems, type SessionRef } from "@openclaw/core";
import { type FileProblem, type Upkeep as FileUpkeep, sessionUpkeep } from "@openclaw/fs-storage";
import type { PostgresStorage } from "@openclaw/pg-storage";
import type { PluginContext } from "../../plugin.js";

type Awaitable<T> = T | Promise<T>;

/** Care of the transcripts, wherever they are. In a database, a "path" names a row. */
export interface Upkeep extends Pick<FileUpkeep, "pathOf" | "verify" | "repair"> {
  sessionIds(agentId: string): Awaitable<string[]>;
  archives(
    agentId: string,
    before: number,
  ): Awaitable<{ path: string; bytes: number; purge(): Awaitable<void> }[]>;
}

export function upkeepOf({ database, storageFailure, paths }: PluginContext): Upkeep {
  if (storageFailure) throw storageFailure;
  return database ? databaseUpkeep(database) : sessionUpkeep(paths.stateDir);
}

export function rowOf(place: string, id: string): string {
  return `${place}/openclaw.sessions#${id}`;
}

function databaseUpkeep({ sessions, place, rewrite, archives }: PostgresStorage): Upkeep {
  const pathOf = ({ agentId, sessionId }: SessionRef): string => `${place}/${agentId}/${sessionId}`;

  async function verify(session: SessionRef): Promise<FileProblem[]> {
    const problems = await findProblems(sessions.read(session), session.sessionId);
    return problems.map((problem) => ({ file: pathOf(session), ...problem }));
  }

  async function mended(session: SessionRef): Promise<string[]> {
    const lines: string[] = [];
    for await (const line of checkTranscript(sessions.read(session), session.sessionId))
      lines.push(...line.mended);
    return lines;
  }

  return {
    pathOf,
    verify,
    sessionIds: async (agentId) => (await sessions.list(agentId)).map(({ sessionId }) => sessionId),
    repair: async (session) =>
      (await verify(session)).length > 0
        ? rowOf(place, await rewrite(session, () => mended(session)))
        : undefined,
    archives: async (agentId, before) =>
      (await archives(agentId, before)).map(({ id, bytes, purge }) => ({
        path: rowOf(place, id),
        bytes,
        purge,
      })),
  };
}
