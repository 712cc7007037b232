import { join } from "node:path";
import {
  type AgentDefinition,
  type ListedSession,
  messageOf,
  OWNER,
  type SessionInfo,
  type StoredEntry,
  THINKING_LEVELS,
} from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { foldName } from "@openclaw/internal";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { agentParam, method } from "../../plugin.js";
import { forDisplay } from "./follow.js";
import { newestSessions } from "./newest-sessions.js";
import { searchSession } from "./search.js";
import { sessionParam, targetOf } from "./session-param.js";

export interface SessionRow extends Pick<ListedSession, "agentId" | "sessionId" | "updatedAt" | "bytes"> {
  key: string;
  kind: "direct" | "group";
  ageMs: number;
  label?: string | undefined;
  title?: string | undefined;
  inputTokens?: number;
  outputTokens?: number;
  /** The size of the context, and `contextTokens` the size of the model's window. */
  totalTokens?: number;
  contextTokens?: number;
  compactionCount?: number;
  model?: string | undefined;
  modelProvider?: string | undefined;
  /** With `searchMessages`, the words around a match. */
  snippet?: string | undefined;
  /** Why the transcript cannot be opened. */
  problem?: string;
}

export const methods = {
  "sessions.list": method(
    "read",
    {
      ...agentParam,
      limit: z.int().positive().default(100),
      activeMinutes: z.number().positive().optional(),
      label: z.string().optional(),
      /** Leaves out sessions in which nothing has been said, unless they have a label. */
      hideEmpty: z.boolean().optional(),
      /** Each word is looked for, in any order, in keys, ids, labels and the start of the first message. */
      search: z.string().optional(),
      /** Also looks in all that the user and the model said, which reads the transcripts. */
      searchMessages: z.boolean().optional(),
    },
    async ({ agentId, limit, activeMinutes, label, hideEmpty, search, searchMessages }, context) => {
      const ids = await context.agents.ids(agentId);
      const since = context.now() - (activeMinutes ?? Infinity) * 60_000;
      const needed = search || hideEmpty || label !== undefined ? undefined : limit;
      const found = await Promise.all(ids.map((id) => newestSessions(context, id, needed, since)));
      const all = found.flatMap(({ listed }) => listed).sort((a, b) => b.updatedAt - a.updatedAt);
      const totalCount = found.reduce((sum, { total }) => sum + total, 0);
      const words = foldName(search ?? "")
        .split(/\s+/)
        .filter(Boolean);
      const rows: SessionRow[] = [];
      let seen = 0;
      for (const listed of all) {
        if (rows.length === limit) break;
        seen++;
        const row = await rowOf(listed, context);
        const text = foldName([row.key, row.sessionId, row.label, row.title].join("\n"));
        if (label !== undefined && row.label !== label) continue;
        if (hideEmpty && !row.label && !row.title && !row.problem && !row.model) continue;
        const missing = words.filter((word) => !text.includes(word));
        const snippet =
          missing.length > 0 && searchMessages && !row.problem
            ? await searchSession(context, listed, missing)
            : undefined;
        if (missing.length === 0 || snippet !== undefined) rows.push({ ...row, snippet });
      }
      const { model } = await context.agents.definition(ids[0] ?? "");
      return {
        ts: Date.now(),
        path:
          ids.length === 1
            ? join(agentHome(context.paths.stateDir, ids[0] ?? ""), "sessions")
            : join(context.paths.stateDir, "agents"),
        count: rows.length,
        totalCount,
        hasMore: seen < totalCount,
        activeMinutes: activeMinutes ?? null,
        defaults: { modelProvider: model.provider, model: model.id, contextTokens: model.contextWindow },
        sessions: rows,
      };
    },
  ),

  /** A session's state and its newest entries, oldest first. Pass `before` to page back, and `seq` to `sessions.follow`. */
  "sessions.get": method(
    "read",
    { ...sessionParam, limit: z.int().positive().default(500), before: z.int().optional() },
    async (
      params,
      context,
    ): Promise<SessionInfo & { seq: number; hasMore: boolean; entries: StoredEntry[] }> => {
      const { sessions } = context.runtime;
      const session = await sessions.require(await targetOf(params, context));
      const entries: StoredEntry[] = [];
      let newest = 0;
      let hasMore = false;
      for await (const { seq, entry } of sessions.entriesBackwards(session)) {
        newest ||= seq;
        const shown = seq < (params.before ?? Infinity) && forDisplay(entry);
        hasMore = entries.length === params.limit;
        if (hasMore) break;
        if (shown) entries.push({ seq, entry: shown });
      }
      return { ...(await sessions.inspect(session)), seq: newest, hasMore, entries: entries.reverse() };
    },
  ),

  /** Null clears a setting. */
  "sessions.patch": method(
    "write",
    {
      ...sessionParam,
      label: z.string().nullish(),
      model: z.string().nullish(),
      thinkingLevel: z.enum(THINKING_LEVELS).nullish(),
    },
    async ({ label, model, thinkingLevel, ...params }, context) => {
      const { sessions } = context.runtime;
      const given = Object.entries({ label, model, thinking: thinkingLevel }).filter(
        ([, value]) => value !== undefined,
      );
      const change = Object.fromEntries(given.map(([name, value]) => [name, value ?? undefined]));
      const session = await sessions.configure(await targetOf(params, context), change);
      const { thinking, ...settings } = (await sessions.inspect(session)).settings;
      const entry = {
        sessionId: session.sessionId,
        updatedAt: Date.now(),
        ...settings,
        thinkingLevel: thinking,
      };
      return {
        ok: true,
        path: join(agentHome(context.paths.stateDir, session.agentId), "sessions"),
        key: session.sessionKey,
        entry,
      };
    },
  ),

  "sessions.create": method(
    "write",
    { ...agentParam, key: z.string().optional(), label: z.string().optional() },
    async ({ agentId, key, label }, context) => {
      const target = await context.agents.target({
        agentId,
        sessionKey: key ?? `chat:${crypto.randomUUID()}`,
      });
      const { sessionKey, sessionId } = await context.runtime.sessions.configure(
        target,
        label === undefined ? {} : { label },
      );
      return { ok: true, key: sessionKey, sessionId };
    },
  ),

  "sessions.send": method(
    "write",
    { ...sessionParam, message: z.string(), idempotencyKey: z.string().optional() },
    async (params, context, call) => {
      const { message, idempotencyKey = crypto.randomUUID() } = params;
      const origin = { ...OWNER, channel: call.channel };
      const { key } = await context.runtime.submit({
        ...(await targetOf(params, context)),
        text: message,
        key: idempotencyKey,
        origin,
      });
      return { runId: key, status: "started" };
    },
  ),

  "sessions.reset": method("write", sessionParam, async (params, context) => {
    const { sessionKey, sessionId } = await context.runtime.sessions.reset(await targetOf(params, context));
    return { ok: true, key: sessionKey, entry: { sessionId, updatedAt: Date.now() } };
  }),

  "sessions.compact": method(
    "write",
    { ...sessionParam, focus: z.string().optional() },
    async (params, context) => {
      const target = await targetOf(params, context);
      const { sessionKey } = await context.runtime.sessions.require(target);
      const sizes = await context.runtime.sessions.compact(target, params.focus);
      return { ok: true, key: sessionKey, compacted: sizes !== undefined, ...sizes };
    },
  ),

  "sessions.fork": method(
    "write",
    { ...sessionParam, to: z.string().optional() },
    async (params, context) => {
      const { sessionKey, sessionId, agentId } = await context.runtime.sessions.fork(
        await targetOf(params, context),
        { sessionKey: params.to },
      );
      return { ok: true, key: sessionKey, sessionId, agentId };
    },
  ),

  "sessions.delete": method("admin", sessionParam, async (params, context) => {
    const { sessionKey, sessionId } = await context.runtime.sessions.delete(await targetOf(params, context));
    return { ok: true, key: sessionKey, sessionId, deleted: true, archived: [sessionId] };
  }),
};

async function rowOf(listed: ListedSession, context: PluginContext): Promise<SessionRow> {
  const { sessionKey: key, ...rest } = listed;
  const row: SessionRow = { key, ...rest, kind: "direct", ageMs: Date.now() - listed.updatedAt };
  try {
    const { audience, settings, title, totals, contextTokens, compactions, lastModel } =
      await context.runtime.sessions.inspect(listed);
    return {
      ...row,
      kind: audience?.chat ?? "direct",
      label: settings.label,
      title,
      inputTokens: totals.input,
      outputTokens: totals.output,
      totalTokens: contextTokens,
      contextTokens: windowOf(await context.agents.definition(listed.agentId), settings.model),
      compactionCount: compactions,
      model: lastModel?.id,
      modelProvider: lastModel?.provider,
    };
  } catch (error) {
    return { ...row, problem: messageOf(error) };
  }
}

function windowOf({ model, resolveModel }: AgentDefinition, chosen: string | undefined): number {
  try {
    return ((chosen && resolveModel?.(chosen)) || model).contextWindow;
  } catch {
    // The session names a model that has left the config, and is still worth listing.
    return model.contextWindow;
  }
}
