import { textOf } from "@openclaw/core";
import type { Run } from "@openclaw/scheduler";
import type { Context } from "./config.js";

/** All that the model said in a run, from its session. Empty when that is gone. */
export async function replyOf({ runtime }: Context, agentId: string, run: Run): Promise<string> {
  const { sessionId, runId, status } = run;
  const session = sessionId && status === "ok" && (await runtime.sessions.find({ agentId, sessionId }));
  const texts: string[] = [];
  for await (const { entry } of session ? runtime.sessions.entriesBackwards(session) : []) {
    if (entry.type === "turn_ended") texts.length = 0;
    if (entry.type === "assistant") texts.push(textOf(entry.content));
    if (entry.type === "user" && entry.from?.key === runId)
      return texts.filter(Boolean).reverse().join("\n\n");
  }
  return "";
}
