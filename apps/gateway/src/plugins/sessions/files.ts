import type { SessionRef } from "@openclaw/core";
import type { FileProblem } from "@openclaw/fs-storage";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";
import { MEDIA } from "../media/api.js";
import { allLines } from "./archives.js";
import { sessionParam, targetOf } from "./session-param.js";
import { upkeepOf } from "./upkeep.js";

const PAGE_CHARS = 4 * 1024 * 1024;
const DAY_MS = 86_400_000;

const selection = { ...agentParam, key: z.string().optional() };

export const methods = {
  /** A page of a transcript's lines, exactly as stored. Pass `next` back as `after` until it is absent. */
  "sessions.files.export": method(
    "read",
    { ...sessionParam, after: z.int().optional() },
    async (params, context) => {
      const session = await context.runtime.sessions.require(await targetOf(params, context));
      const lines: string[] = [];
      let chars = 0;
      for await (const { seq, text } of context.storage.sessions.read(session, params.after)) {
        lines.push(text);
        chars += text.length;
        if (chars > PAGE_CHARS) return { ...session, lines, next: seq };
      }
      return { ...session, lines, next: undefined };
    },
  ),

  "sessions.files.verify": method("read", selection, async (params, context) => {
    const upkeep = upkeepOf(context);
    const sessions = await selected(params, context);
    const problems: FileProblem[] = [];
    for (const session of sessions) problems.push(...(await upkeep.verify(session)));
    return { ok: problems.length === 0, checked: sessions.length, problems };
  }),

  "sessions.files.repair": method("admin", selection, async (params, context) => {
    const upkeep = upkeepOf(context);
    const repaired: { file: string; original: string }[] = [];
    const problems: FileProblem[] = [];
    for (const session of await selected(params, context)) {
      const original = await upkeep.repair(session);
      if (original) repaired.push({ file: upkeep.pathOf(session), original });
      problems.push(...(await upkeep.verify(session)));
    }
    return { ok: problems.length === 0, repaired, problems };
  }),

  /** Archives old sessions that no key points at, and purges old archives with their attachments. Only reports, unless enforced. */
  "sessions.files.cleanup": method(
    "admin",
    {
      ...agentParam,
      olderThanDays: z.number().nonnegative().default(30),
      enforce: z.boolean().default(false),
    },
    async ({ agentId, olderThanDays, enforce }, context) => {
      const before = context.now() - olderThanDays * DAY_MS;
      const upkeep = upkeepOf(context);
      const ids = await context.agents.ids(agentId);
      const archives = (await Promise.all(ids.map((id) => upkeep.archives(id, before)))).flat();
      const stale: (SessionRef & { bytes: number })[] = [];
      for (const id of ids) {
        for (const { key, updatedAt, sessionId, bytes } of await context.storage.sessions.list(id)) {
          if (key === undefined && updatedAt < before) stale.push({ agentId: id, sessionId, bytes });
        }
      }
      for (const archive of enforce ? archives : []) await archive.purge();
      for (const session of enforce ? stale : []) await context.runtime.sessions.delete(session);
      const attachments = { files: 0, bytes: 0 };
      for (const id of enforce ? ids : []) {
        const swept = await context.find(MEDIA)?.sweep(id, before, () => allLines(context, id));
        attachments.files += swept?.files ?? 0;
        attachments.bytes += swept?.bytes ?? 0;
      }
      return {
        ...(attachments.files > 0 && { attachments }),
        dryRun: !enforce,
        archived: stale,
        purged: archives.map(({ path, bytes }) => ({ path, bytes })),
      };
    },
  ),
};

async function selected(
  { agentId, key }: z.infer<z.ZodObject<typeof selection>>,
  context: PluginContext,
): Promise<SessionRef[]> {
  if (key !== undefined)
    return [await context.runtime.sessions.require(await targetOf({ agentId, key }, context))];
  const upkeep = upkeepOf(context);
  const byAgent = (await context.agents.ids(agentId)).map(async (id) =>
    (await upkeep.sessionIds(id)).map((sessionId) => ({ agentId: id, sessionId })),
  );
  return (await Promise.all(byAgent)).flat();
}
