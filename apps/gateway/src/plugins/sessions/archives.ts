import { join } from "node:path";
import { entriesOf, OpenClawError, type StoredEntry, type StoredLine } from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import type { Archive } from "@openclaw/migrate";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";
import { forDisplay } from "./follow.js";
import { rowOf } from "./upkeep.js";

export const methods = {
  /** The transcripts that a deletion, or one of OpenClaw's resets, set aside. */
  "sessions.archives.list": method("read", agentParam, async ({ agentId }, context) => ({
    archives: (await archivesOf(agentId, context)).map(({ archive }) => archive),
  })),

  /** The last entries of a session's newest archive, oldest first. */
  "sessions.archives.get": method(
    "read",
    { ...agentParam, sessionId: z.string(), limit: z.int().positive().default(500) },
    async ({ agentId, sessionId, limit }, context) => {
      const found = (await archivesOf(agentId, context)).find(
        ({ archive }) => archive.sessionId === sessionId,
      );
      if (!found) {
        const message = `No archive of a session "${sessionId}". \`openclaw sessions archives\` lists them.`;
        throw new OpenClawError("session_not_found", message);
      }
      const entries: StoredEntry[] = [];
      let hasMore = false;
      for await (const { seq, entry } of entriesOf(numbered(found))) {
        const shown = forDisplay(entry);
        if (shown && entries.push({ seq, entry: shown }) > limit) hasMore = Boolean(entries.shift());
      }
      return { ...found.archive, hasMore, entries };
    },
  ),
};

interface Found {
  archive: Archive & { agentId: string };
  lines(): AsyncIterable<string> | Promise<string[]>;
}

/** Every line of an agent's that is still kept. Archives come last, so a session that is deleted meanwhile is seen. */
export async function* allLines(context: PluginContext, agentId: string): AsyncGenerator<string> {
  const { sessions } = context.storage;
  for (const { sessionId } of await sessions.list(agentId))
    for await (const { text } of sessions.read({ agentId, sessionId })) yield text;
  for (const { lines } of await archivesOf(agentId, context)) yield* await lines();
}

async function archivesOf(wanted: string | undefined, context: PluginContext): Promise<Found[]> {
  const { archivesIn, linesOf } = await import("@openclaw/migrate");
  const { database, paths } = context;
  const found: Found[] = [];
  for (const agentId of await context.agents.ids(wanted)) {
    for (const { id, sessionId, archivedAt, lines } of (await database?.archives(
      agentId,
      context.now() + 1000,
    )) ?? []) {
      const path = rowOf(database?.place ?? "", id);
      found.push({ lines, archive: { agentId, sessionId, reason: "deleted", archivedAt, path } });
    }
    for (const one of archivesIn(join(agentHome(paths.stateDir, agentId), "sessions")))
      found.push({ lines: () => linesOf(one.path), archive: { agentId, ...one } });
  }
  return found;
}

async function* numbered({ lines }: Found): AsyncGenerator<StoredLine> {
  let seq = 0;
  for await (const text of await lines()) yield { seq: ++seq, text };
}
