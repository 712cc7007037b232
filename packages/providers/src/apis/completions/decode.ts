import { json } from "node:stream/consumers";
import type { ModelReply, Tokens } from "@openclaw/core";
import { Stream } from "openai/core/streaming";
import { type Body, Rejection } from "../../http/post.js";
import { sdkEvents } from "../../http/sdk-events.js";
import type { ReplyBuilder } from "../../remote/reply-builder.js";
import { refusal, splitUsage } from "../common.js";
import type { Chunk, Usage } from "./chunk.js";
import { deltaReader } from "./delta-reader.js";

export async function decode(body: Body, reply: ReplyBuilder): Promise<ModelReply | undefined> {
  // Some servers give no finish reason. Then only the closing `[DONE]`, which the SDK hides, tells a whole
  // reply from a broken one.
  let tail = "";
  async function* keepingTail(): AsyncGenerator<Buffer> {
    for await (const bytes of body) {
      tail = (tail + bytes.subarray(-32).toString("latin1")).slice(-32);
      yield bytes;
    }
  }

  const unstreamed = body.contentType.includes("application/json");
  const chunks = unstreamed ? [(await json(body)) as Chunk] : sdkEvents<Chunk>(Stream, keepingTail());
  const read = deltaReader(reply);
  let finish: string | undefined;
  for await (const chunk of chunks) {
    if (chunk.error) throw new Rejection(JSON.stringify(chunk.error));
    const choice = chunk.choices?.[0];
    read(choice?.delta ?? choice?.message ?? {});
    finish = choice?.finish_reason || finish;
    if (chunk.usage?.prompt_tokens) reply.usage = tokensOf(chunk.usage);
  }

  if (finish === "content_filter") throw refusal();
  if (finish === "error" || finish === "insufficient_system_resource")
    throw new Rejection(`it stopped with "${finish}"`);
  if (!finish && !/data: ?\[DONE\]\s*$/.test(tail)) return undefined;
  return reply.finish({ cutShort: finish === "length" || finish === "model_length" });
}

function tokensOf(usage: Usage): Tokens {
  const prompt = usage.prompt_tokens ?? 0;
  const details = usage.prompt_tokens_details;
  // Gemini and xAI bill reasoning as output, yet count it only in the total.
  const output = Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - prompt);
  return splitUsage(
    prompt,
    output,
    details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
    details?.cache_write_tokens ?? 0,
  );
}
