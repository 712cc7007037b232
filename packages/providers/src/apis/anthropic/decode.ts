import type {
  ContentBlock,
  Message,
  MessageDeltaUsage,
  RawContentBlockDelta,
  RawMessageStreamEvent,
  StopReason,
} from "@anthropic-ai/sdk/resources/messages";
import type { ThinkingBlock, Tokens } from "@openclaw/core";
import { DONE, jsonEvents } from "../../http/events.js";
import type { Body } from "../../http/post.js";
import type { OpenCall, ReplyBuilder } from "../../remote/reply-builder.js";

type OpenBlock = ThinkingBlock | OpenCall | undefined;

export async function decode(body: Body, reply: ReplyBuilder): Promise<string | undefined> {
  const blocks = new Map<number, OpenBlock>();
  let stop: StopReason | null = null;
  for await (const event of jsonEvents<RawMessageStreamEvent | Message>(body)) {
    if (event === DONE) continue;
    if (event.type === "message_start") reply.usage = updated(reply.usage, event.message.usage);
    else if (event.type === "content_block_start") blocks.set(event.index, open(event.content_block, reply));
    else if (event.type === "content_block_delta") extend(blocks.get(event.index), event.delta, reply);
    else if (event.type === "message_delta") {
      stop = event.delta.stop_reason ?? stop;
      reply.usage = updated(reply.usage, event.usage);
    } else if (event.type === "message") {
      for (const block of event.content) open(block, reply);
      stop = event.stop_reason;
      reply.usage = updated(undefined, event.usage);
    }
  }
  return stop ?? undefined;
}

/** Anthropic opens each block empty. Compatible servers may put all of it here, and send no delta. */
function open(block: ContentBlock, reply: ReplyBuilder): OpenBlock {
  if (block.type === "tool_use")
    return Object.assign(reply.openCall(block.id, block.name), { opening: block.input });
  if (block.type === "thinking") {
    const thought = reply.openThinking();
    if (block.signature) thought.thinkingSignature = block.signature;
    reply.think(thought, block.thinking);
    return thought;
  }
  if (block.type === "redacted_thinking") {
    return Object.assign(reply.openThinking(), {
      thinkingSignature: block.data,
      providerData: { redacted: true },
    });
  }
  if (block.type === "text") reply.text(block.text);
  return undefined;
}

function extend(block: OpenBlock, delta: RawContentBlockDelta, reply: ReplyBuilder): void {
  if (delta.type === "text_delta") reply.text(delta.text);
  else if (block?.type === "toolCall" && delta.type === "input_json_delta") block.json += delta.partial_json;
  else if (block?.type === "thinking" && delta.type === "thinking_delta") reply.think(block, delta.thinking);
  else if (block?.type === "thinking" && delta.type === "signature_delta")
    block.thinkingSignature = delta.signature;
}

/** Counts are running totals, and a later event may leave some out. */
function updated(
  before: Tokens | undefined,
  usage: Partial<MessageDeltaUsage> | undefined,
): Tokens | undefined {
  if (!usage) return before;
  return {
    input: usage.input_tokens ?? before?.input ?? 0,
    output: usage.output_tokens ?? before?.output ?? 0,
    cacheRead: usage.cache_read_input_tokens ?? before?.cacheRead ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? before?.cacheWrite ?? 0,
  };
}
