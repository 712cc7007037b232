import type { ModelReply, ThinkingBlock } from "@openclaw/core";
import { Stream } from "openai/core/streaming";
import type { Response, ResponseStreamEvent } from "openai/resources/responses/responses";
import { type Body, Rejection } from "../../http/post.js";
import { sdkEvents } from "../../http/sdk-events.js";
import type { ReplyBuilder } from "../../remote/reply-builder.js";
import { refusal, splitUsage } from "../common.js";

export async function decode(body: Body, reply: ReplyBuilder): Promise<ModelReply | undefined> {
  let thought: ThinkingBlock | undefined;
  let final: Response | undefined;
  for await (const event of sdkEvents<ResponseStreamEvent>(Stream, body)) {
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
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
      case "response.output_item.done": {
        const { item } = event;
        if (item.type === "function_call") reply.openCall(item.call_id, item.name).json = item.arguments;
        if (item.type === "reasoning" && item.encrypted_content) {
          (thought ?? reply.openThinking()).providerData = { encrypted: item.encrypted_content };
        }
        thought = undefined;
        break;
      }
      case "response.completed":
      case "response.incomplete":
        final = event.response;
        break;
      case "response.failed":
        throw new Rejection(JSON.stringify(event.response.error ?? "the response failed"));
      case "error":
        throw new Rejection(JSON.stringify(event));
    }
  }
  if (!final) return undefined;
  const { usage, status, incomplete_details } = final;
  if (incomplete_details?.reason === "content_filter") throw refusal();
  if (usage)
    reply.usage = splitUsage(
      usage.input_tokens,
      usage.output_tokens,
      usage.input_tokens_details?.cached_tokens ?? 0,
    );
  return reply.finish({ cutShort: status === "incomplete" });
}
