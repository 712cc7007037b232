import { type Entry, transcriptMessage } from "@openclaw/core";
import * as z from "zod";
import { recallChats } from "../delivery.js";
import { inputOf, inputParams } from "./input.js";
import { besideUpstream, method, targetParams } from "./method.js";

export const methods = {
  "chat.send": method(
    "write",
    { ...inputParams, timeoutMs: z.number().nonnegative().optional() },
    async (params, host, call) => {
      const input = await inputOf(params, host, call);
      await recallChats(host, input);
      const { key, status } = await host.runtime.submit({ ...input, timeoutMs: params.timeoutMs });
      return {
        runId: key,
        status: status !== "duplicate" ? "started" : host.runs.ending(key) ? "ok" : "in_flight",
      };
    },
  ),

  "chat.abort": besideUpstream(
    method("write", { ...targetParams, runId: z.string().optional() }, async (params, host) => {
      const runIds = await host.runtime.abort(await host.agents.target(params), params.runId);
      return { ok: true, aborted: runIds.length > 0, runIds };
    }),
  ),

  /** Adds a note that the model sees with its next request. No turn runs. */
  "chat.inject": method(
    "write",
    { ...targetParams, message: z.string().min(1), label: z.string().optional() },
    async (params, host) => {
      const { message, label } = params;
      await host.runtime.sessions.tell(
        await host.agents.target(params),
        label ? `[${label}] ${message}` : message,
      );
      return { ok: true };
    },
  ),

  /** The newest messages since the last reset, oldest first. */
  "chat.history": method(
    "read",
    { ...targetParams, limit: z.int().min(1).max(1000).default(200) },
    async (params, host) => {
      const { sessions } = host.runtime;
      const target = await host.agents.target(params);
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
