import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ThinkingBlock } from "@openclaw/core";
import { type Body, Rejection } from "../../http/post.js";
import { jsonOf, type ReplyBuilder } from "../../remote/reply-builder.js";
import { splitUsage } from "../common.js";

interface Chunk {
  message?: {
    content?: string;
    thinking?: string;
    tool_calls?: { id?: string; function: { name: string; arguments?: object } }[];
  };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
  error?: string;
}

export async function decode(body: Body, reply: ReplyBuilder): Promise<string | undefined> {
  const lines = createInterface({ input: Readable.from(body) });
  // Hanging up after an error fails the input once the loop below has stopped listening.
  lines.on("error", () => {});
  let thought: ThinkingBlock | undefined;
  let final: Chunk | undefined;
  for await (const line of lines) {
    if (!line.trim()) continue;
    const chunk: Chunk = JSON.parse(line);
    if (chunk.error) throw new Rejection(line);
    const { content, thinking, tool_calls } = chunk.message ?? {};
    if (thinking) {
      thought ??= reply.openThinking();
      reply.think(thought, thinking);
    }
    reply.text(content);
    // Calls come whole, in any chunk, and the last chunk does not repeat them.
    for (const { id, function: call } of tool_calls ?? []) {
      reply.openCall(id, call.name).json = jsonOf(call.arguments);
    }
    if (chunk.done) final = chunk;
  }
  if (!final) return undefined;
  if (final.prompt_eval_count) reply.usage = splitUsage(final.prompt_eval_count, final.eval_count ?? 0);
  return final.done_reason ?? "stop";
}
