import { type Entry, transcriptMessage } from "@openclaw/core";
import * as z from "zod";
import { method, targetParams, unguarded } from "../../plugin.js";
import { inputOf, inputParams } from "./input.js";

export const methods = {
  "chat.send": method(
    "write",
    { ...inputParams, timeoutMs: z.number().nonnegative().optional() },
    async (params, context, call) => {
      const input = await inputOf(params, context, call);
      const { key, status } = await context.runtime.submit({ ...input, timeoutMs: params.timeoutMs });
      return {
        runId: key,
        status: status !== "duplicate" ? "started" : context.runs.ending(key) ? "ok" : "in_flight",
      };
    },
  ),

  "chat.abort": unguarded(
    method("write", { ...targetParams, runId: z.string().optional() }, async (params, context) => {
      const runIds = await context.runtime.abort(await context.agents.target(params), params.runId);
      return { ok: true, aborted: runIds.length > 0, runIds };
    }),
  ),

  /** Adds a note that the model sees with its next request. No turn runs. */
  "chat.inject": method(
    "write",
    { ...targetParams, message: z.string().min(1), label: z.string().optional() },
    async (params, context) => {
      const { message, label } = params;
      await context.runtime.sessions.tell(
        await context.agents.target(params),
        label ? `[${label}] ${message}` : message,
      );
      return { ok: true };
    },
  ),

  /** The newest messages since the last reset, oldest first. */
  "chat.history": method(
    "read",
    { ...targetParams, limit: z.int().min(1).max(1000).default(200) },
    async (params, context) => {
      const { sessions } = context.runtime;
      const target = await context.agents.target(params);
      const session = await sessions.find(target);
      const messages: Record<string, unknown>[] = [];
      for await (const { entry } of session ? sessions.entriesBackwards(session) : []) {
        if (isReset(entry) || messages.length >= params.limit) break;
        if (entry.type === "context" && !entry.digests) messages.push(noteOf(entry.text, entry.time));
        if (entry.type !== "user" && entry.type !== "assistant" && entry.type !== "tool_result") continue;
        messages.push(transcriptMessage(entry));
      }
      return {
        sessionKey: session?.sessionKey ?? target.sessionKey,
        sessionId: session?.sessionId,
        messages: messages.reverse(),
      };
    },
  ),
};

function isReset(entry: Entry): boolean {
  return entry.type === "checkpoint" && entry.summary === "" && entry.firstKeptId === undefined;
}

function noteOf(text: string, timestamp: number): Record<string, unknown> {
  return {
    role: "assistant",
    content: [{ type: "text", text }],
    provider: "openclaw",
    model: "gateway-injected",
    timestamp,
  };
}
