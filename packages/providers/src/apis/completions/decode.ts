import type { Tokens } from "@openclaw/core";
import { DONE, jsonEvents } from "../../http/events.js";
import { type Body, Rejection } from "../../http/post.js";
import type { ReplyBuilder } from "../../remote/reply-builder.js";
import { splitUsage } from "../common.js";
import type { Chunk, Usage } from "./chunk.js";
import { deltaReader } from "./delta-reader.js";

export async function decode(body: Body, reply: ReplyBuilder): Promise<string | undefined> {
  const read = deltaReader(reply);
  let finish: string | undefined;
  let hasChoice = false;
  let isDone = false;
  let other: Chunk | undefined;
  for await (const chunk of jsonEvents<Chunk>(body)) {
    isDone ||= chunk === DONE;
    if (chunk === DONE || isDone) continue;
    const choice = chunk.choices?.[0];
    if (choice?.error) throw new Rejection(JSON.stringify(choice.error));
    if (choice) hasChoice = true;
    else other = chunk;
    read(choice?.delta ?? choice?.message ?? {});
    // A closing "stop" must not hide the reason that came before it.
    if (!finish || finish === "stop") finish = choice?.finish_reason || finish;
    if (chunk.usage?.prompt_tokens) reply.usage = tokensOf(chunk.usage);
  }
  // What comes in place of any reply is an error in the server's own envelope.
  if (!hasChoice && other) throw new Rejection(JSON.stringify(other));
  // Some servers give no reason. Then only the closing `[DONE]` tells a whole reply from a broken one.
  return finish ?? (isDone && hasChoice ? "stop" : undefined);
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
