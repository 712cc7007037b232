import { isAbsolute } from "node:path";
import { addTotals, type Session, type TurnResult, totalTokens, wholeReply } from "@openclaw/core";
import * as z from "zod";
import type { PluginContext } from "../../plugin.js";
import { method } from "../../plugin.js";
import { chatsOf } from "../channels/api.js";
import { MEDIA } from "../media/api.js";
import { RUNNING_SUBAGENTS } from "../subagents/api.js";
import { SWITCHING } from "../switching/api.js";
import { inputOf, inputParams } from "./input.js";

export interface AgentReply {
  runId: string;
  status: "ok" | "error" | "timeout";
  summary: "completed" | "aborted" | "failed";
  error: TurnResult["error"];
  result: {
    payloads: { text: string; mediaUrl: null }[];
    meta: {
      durationMs: number;
      aborted: boolean;
      notices: readonly string[];
      /** The real paths of the files that the reply attaches or links, if there are any. */
      files?: string[];
      agentMeta: Session & {
        provider: string | undefined;
        model: string | undefined;
        usage: TurnResult["usage"] & { total: number };
      };
    };
  };
}

export const methods = {
  /** Fails if a turn could not start. Gives the config keys, and the files of OpenClaw's, that have no effect. */
  "agent.ready": method("read", {}, async (_, context) => {
    await context.guard("start");
    const { ignored, warnings } = await context.config.current();
    // The other warnings are about keys, and are told when something needs the key.
    const unread = warnings.filter(({ path }) => isAbsolute(path));
    return { ignored, unread, unmigrated: (await context.find(SWITCHING)?.unreadFiles()) ?? [] };
  }),

  /** A run that is unknown, like one that is still going, gives `timeout`. */
  "agent.wait": method(
    "read",
    { runId: z.string(), timeoutMs: z.int().min(0).max(86_400_000).default(30_000) },
    async ({ runId, timeoutMs }, context) => {
      if (!context.runs.ending(runId)) {
        await new Promise<void>((resolve) => {
          const stop = context.runs.listen(runId, ({ type }) => type === "result" && done());
          const timer = setTimeout(done, timeoutMs).unref();
          function done(): void {
            clearTimeout(timer);
            stop();
            resolve();
          }
        });
      }
      const ending = context.runs.ending(runId);
      if (!ending) return { runId, status: "timeout" };
      return { runId, ...ending, status: ending.error ? "error" : "ok", error: ending.error?.message };
    },
  ),

  /** Replies twice: once the input is durable, and once it has been answered. */
  agent: method(
    "write",
    {
      ...inputParams,
      model: z.string().optional(),
      /** In seconds. */
      timeout: z.number().nonnegative().optional(),
      extraSystemPrompt: z.string().optional(),
      /** Also wait for the sub-agents that the turn starts, and give the replies to their results. */
      withChildren: z.boolean().optional(),
      deliver: z.boolean().optional(),
      channel: z.string().optional(),
      to: z.string().optional(),
      accountId: z.string().optional(),
    },
    async (params, context, call): Promise<AgentReply> => {
      const address = params.deliver ? await chatsOf(context).addressFor(params) : undefined;
      const acceptedAt = Date.now();
      const input = await inputOf(params, context, call);
      const { session, key, done } = await context.runtime.submit({
        ...input,
        model: params.model,
        timeoutMs: params.timeout === undefined ? undefined : params.timeout * 1000,
        instructions: params.extraSystemPrompt,
      });
      call.accept({ runId: key, status: "accepted", acceptedAt });
      const result = params.withChildren ? await withFollowUps(context, session, done) : await done;
      if (address && !result.error) {
        // With sub-agents, the text is made of several turns' already.
        const isOneTurn = result === (await done);
        const text = isOneTurn ? await wholeReply(context.runtime.sessions, session, result) : result.text;
        await chatsOf(context).deliver({ ...address, ...session, key, text });
      }
      const reply = replyOf(key, session, result, acceptedAt);
      const files = await context.find(MEDIA)?.filesIn(session.agentId, result.text);
      if (files?.length) reply.result.meta.files = files;
      return reply;
    },
  ),
};

async function withFollowUps(
  context: PluginContext,
  { sessionKey }: Session,
  done: Promise<TurnResult>,
): Promise<TurnResult> {
  const family = context.find(RUNNING_SUBAGENTS);
  if (!family) return done;
  const later: TurnResult[] = [];
  const stop = context.runtime.subscribe((event) => {
    if (
      event.type === "result" &&
      event.session.sessionKey === sessionKey &&
      event.inputs[0]?.startsWith("result:")
    )
      later.push(event.result);
  });
  const first = await done;
  // The turn may have run, and started its sub-agents, at another gateway.
  if (context.peers && first.status !== "aborted") await family.resume(sessionKey).catch(() => {});
  await family.settled(sessionKey).finally(stop);
  return later.reduce(
    (sum, next) => ({
      ...(sum.error ? sum : next),
      text: [sum.text, next.text].filter(Boolean).join("\n\n"),
      usage: addTotals(sum.usage, next.usage),
      notices: [...sum.notices, ...next.notices],
    }),
    first,
  );
}

function replyOf(runId: string, session: Session, result: TurnResult, startedAt: number): AgentReply {
  const { status, error, text, model, usage, notices } = result;
  const total = totalTokens(usage);
  return {
    runId,
    status: status === "ok" ? "ok" : error?.code === "timeout" ? "timeout" : "error",
    summary: status === "ok" ? "completed" : status === "aborted" ? "aborted" : "failed",
    error,
    result: {
      payloads: text ? [{ text, mediaUrl: null }] : [],
      meta: {
        durationMs: Date.now() - startedAt,
        aborted: status === "aborted",
        notices,
        agentMeta: { ...session, provider: model?.provider, model: model?.id, usage: { ...usage, total } },
      },
    },
  };
}
