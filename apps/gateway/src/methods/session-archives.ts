import { join } from "node:path";
import { entriesOf, OpenClawError, type StoredEntry, type StoredLine } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import type { Archive } from "@openclaw/migrate";
import * as z from "zod";
import type { Host } from "../host.js";
import { forDisplay } from "./follow.js";
import { agentParam, method } from "./method.js";
import { agentIdsOf } from "./session-param.js";

export const methods = {
  /** The transcripts that a deletion, or one of OpenClaw's resets, set aside. */
  "sessions.archives.list": method("read", agentParam, async ({ agentId }, host) => ({
    archives: await archivesOf(agentId, host),
  })),

  /** The last entries of a session's newest archive, oldest first. */
  "sessions.archives.get": method(
    "read",
    { ...agentParam, sessionId: z.string(), limit: z.int().positive().default(500) },
    async ({ agentId, sessionId, limit }, host) => {
      const archive = (await archivesOf(agentId, host)).find((one) => one.sessionId === sessionId);
      if (!archive) {
        const message = `No archive of a session "${sessionId}". \`openclaw sessions archives\` lists them.`;
        throw new OpenClawError("session_not_found", message);
      }
      const entries: StoredEntry[] = [];
      let hasMore = false;
      for await (const { seq, entry } of entriesOf(numbered(archive.path))) {
        const shown = forDisplay(entry);
        if (shown && entries.push({ seq, entry: shown }) > limit) hasMore = Boolean(entries.shift());
      }
      return { ...archive, hasMore, entries };
    },
  ),
};

async function archivesOf(
  wanted: string | undefined,
  host: Host,
): Promise<(Archive & { agentId: string })[]> {
  const { archivesIn } = await import("@openclaw/migrate");
  return (await agentIdsOf(wanted, host)).flatMap((agentId) =>
    archivesIn(join(agentHome(host.paths.stateDir, agentId), "sessions")).map((one) => ({ agentId, ...one })),
  );
}

async function* numbered(path: string): AsyncGenerator<StoredLine> {
  const { linesOf } = await import("@openclaw/migrate");
  let seq = 0;
  for await (const text of linesOf(path)) yield { seq: ++seq, text };
}
