import type { ThinkingBlock } from "@openclaw/core";
import type { Response, ResponseOutputItem, ResponseStreamEvent } from "openai/resources/responses/responses";
import { DONE, jsonEvents } from "../../http/events.js";
import { type Body, Rejection } from "../../http/post.js";
import { jsonOf, type ReplyBuilder } from "../../remote/reply-builder.js";
import { splitUsage } from "../common.js";

export async function decode(body: Body, reply: ReplyBuilder): Promise<string | undefined> {
  let thought: ThinkingBlock | undefined;
  let hasStreamedText = false;
  let closedItems = 0;
  let final: Response | undefined;

  function close(item: ResponseOutputItem): void {
    if (item.type === "function_call") reply.openCall(item.call_id, item.name).json = jsonOf(item.arguments);
    if (item.type === "reasoning" && item.encrypted_content) {
      (thought ?? reply.openThinking()).providerData = { encrypted: item.encrypted_content };
    }
    if (item.type === "message") {
      for (const part of hasStreamedText ? [] : (item.content ?? []))
        reply.text(part.type === "refusal" ? part.refusal : part.text);
      reply.closeText(item.phase ? { phase: item.phase } : undefined);
      hasStreamedText = false;
    }
    thought = undefined;
    closedItems++;
  }

  for await (const event of jsonEvents<ResponseStreamEvent | (Response & { type?: undefined })>(body)) {
    if (event === DONE) continue;
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        hasStreamedText = true;
        reply.text(event.delta);
        break;
      case "response.reasoning_summary_part.added":
        if (thought) reply.think(thought, "\n\n");
        break;
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        thought ??= reply.openThinking();
        reply.think(thought, event.delta);
        break;
      case "response.output_item.done":
        close(event.item);
        break;
      case "response.completed":
      case "response.incomplete":
        final = { status: event.type.slice("response.".length) as Response["status"], ...event.response };
        break;
      case "response.failed":
        throw new Rejection(JSON.stringify(event.response.error ?? "the response failed"));
      case undefined:
        if (event.object === "response") final = event;
    }
  }
  if (!final) return undefined;
  const { usage, status, incomplete_details, output } = final;
  // Some compatible servers give their items only here.
  if (closedItems === 0) for (const item of output ?? []) close(item);
  if (usage) {
    const { cached_tokens, cache_write_tokens } = usage.input_tokens_details ?? {};
    reply.usage = splitUsage(
      usage.input_tokens,
      usage.output_tokens,
      cached_tokens ?? 0,
      cache_write_tokens ?? 0,
    );
  }
  return incomplete_details?.reason ?? status;
}
