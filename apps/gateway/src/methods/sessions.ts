import { join } from "node:path";
import {
  type ListedSession,
  messageOf,
  type SessionInfo,
  type StoredEntry,
  THINKING_LEVELS,
  textOf,
} from "@openclaw/core";
import { agentHome } from "@openclaw/fs-storage";
import { foldName } from "@openclaw/internal";
import * as z from "zod";
import type { Host } from "../host.js";
import { newestSessions } from "../storage/newest-sessions.js";
import { forDisplay } from "./follow.js";
import { inputOf } from "./input.js";
import { agentParam, method } from "./method.js";
import { agentIdsOf, sessionParam, targetOf } from "./session-param.js";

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
      /** Looked for in keys, ids, labels and the start of the first message. */
      search: z.string().optional(),
      /** Also looks in all that the user and the model said, which reads the transcripts. */
      searchMessages: z.boolean().optional(),
    },
    async ({ agentId, limit, activeMinutes, label, search, searchMessages }, host) => {
      const ids = await agentIdsOf(agentId, host);
      const since = host.now() - (activeMinutes ?? Infinity) * 60_000;
      const needed = search || label !== undefined ? undefined : limit;
      const found = await Promise.all(ids.map((id) => newestSessions(host, id, needed, since)));
      const all = found.flatMap(({ listed }) => listed).sort((a, b) => b.updatedAt - a.updatedAt);
      const totalCount = found.reduce((sum, { total }) => sum + total, 0);
      const words = foldName(search ?? "");
      const rows: SessionRow[] = [];
      let seen = 0;
      for (const listed of all) {
        if (rows.length === limit) break;
        seen++;
        const row = await rowOf(listed, host);
        const text = foldName([row.key, row.sessionId, row.label, row.title].join("\n"));
        if (label !== undefined && row.label !== label) continue;
        if (text.includes(words) || (searchMessages && !row.problem && (await mentions(listed, words, host))))
          rows.push(row);
      }
      const { model } = await host.agents.definition(ids[0] ?? "");
      return {
        ts: Date.now(),
        path:
          ids.length === 1
            ? join(agentHome(host.paths.stateDir, ids[0] ?? ""), "sessions")
            : join(host.paths.stateDir, "agents"),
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
      host,
    ): Promise<SessionInfo & { seq: number; hasMore: boolean; entries: StoredEntry[] }> => {
      const { sessions } = host.runtime;
      const session = await sessions.require(await targetOf(params, host));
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
    async ({ label, model, thinkingLevel, ...params }, host) => {
      const { sessions } = host.runtime;
      const given = Object.entries({ label, model, thinking: thinkingLevel }).filter(
        ([, value]) => value !== undefined,
      );
      const change = Object.fromEntries(given.map(([name, value]) => [name, value ?? undefined]));
      const session = await sessions.configure(await targetOf(params, host), change);
      const { thinking, ...settings } = (await sessions.inspect(session)).settings;
      const entry = {
        sessionId: session.sessionId,
        updatedAt: Date.now(),
        ...settings,
        thinkingLevel: thinking,
      };
      return {
        ok: true,
        path: join(agentHome(host.paths.stateDir, session.agentId), "sessions"),
        key: session.sessionKey,
        entry,
      };
    },
  ),

  "sessions.create": method(
    "write",
    { ...agentParam, key: z.string().optional(), label: z.string().optional() },
    async ({ agentId, key, label }, host) => {
      const target = await host.agents.target({ agentId, sessionKey: key ?? `chat:${crypto.randomUUID()}` });
      const { sessionKey, sessionId } = await host.runtime.sessions.configure(
        target,
        label === undefined ? {} : { label },
      );
      return { ok: true, key: sessionKey, sessionId };
    },
  ),

  "sessions.send": method(
    "write",
    { ...sessionParam, message: z.string(), idempotencyKey: z.string().optional() },
    async (params, host, call) => {
      const { message, idempotencyKey = crypto.randomUUID() } = params;
      const { key } = await host.runtime.submit(
        await inputOf({ ...(await targetOf(params, host)), message, idempotencyKey }, host, call),
      );
      return { runId: key, status: "started" };
    },
  ),

  "sessions.reset": method("write", sessionParam, async (params, host) => {
    const { sessionKey, sessionId } = await host.runtime.sessions.reset(await targetOf(params, host));
    return { ok: true, key: sessionKey, entry: { sessionId, updatedAt: Date.now() } };
  }),

  "sessions.compact": method(
    "write",
    { ...sessionParam, focus: z.string().optional() },
    async (params, host) => {
      const target = await targetOf(params, host);
      const { sessionKey } = await host.runtime.sessions.require(target);
      const sizes = await host.runtime.sessions.compact(target, params.focus);
      return { ok: true, key: sessionKey, compacted: sizes !== undefined, ...sizes };
    },
  ),

  "sessions.fork": method("write", { ...sessionParam, to: z.string().optional() }, async (params, host) => {
    const { sessionKey, sessionId, agentId } = await host.runtime.sessions.fork(
      await targetOf(params, host),
      { sessionKey: params.to },
    );
    return { ok: true, key: sessionKey, sessionId, agentId };
  }),

  "sessions.delete": method("admin", sessionParam, async (params, host) => {
    const { sessionKey, sessionId } = await host.runtime.sessions.delete(await targetOf(params, host));
    return { ok: true, key: sessionKey, sessionId, deleted: true, archived: [sessionId] };
  }),
};

async function mentions(listed: ListedSession, words: string, host: Host): Promise<boolean> {
  for await (const { entry } of host.runtime.sessions.entriesBackwards(listed)) {
    if (entry.type !== "user" && entry.type !== "assistant") continue;
    if (foldName(textOf(entry.content)).includes(words)) return true;
  }
  return false;
}

async function rowOf(listed: ListedSession, host: Host): Promise<SessionRow> {
  const { sessionKey: key, ...rest } = listed;
  const row: SessionRow = { key, ...rest, kind: "direct", ageMs: Date.now() - listed.updatedAt };
  try {
    const { audience, settings, title, totals, contextTokens, compactions, lastModel } =
      await host.runtime.sessions.inspect(listed);
    return {
      ...row,
      kind: audience?.chat ?? "direct",
      label: settings.label,
      title,
      inputTokens: totals.input,
      outputTokens: totals.output,
      totalTokens: contextTokens,
      contextTokens: (await host.agents.definition(listed.agentId)).model.contextWindow,
      compactionCount: compactions,
      model: lastModel?.id,
      modelProvider: lastModel?.provider,
    };
  } catch (error) {
    return { ...row, problem: messageOf(error) };
  }
}
