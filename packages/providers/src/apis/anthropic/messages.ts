import type {
  Base64ImageSource,
  ContentBlockParam,
  ImageBlockParam,
  TextBlockParam,
} from "@anthropic-ai/sdk/resources/messages";
import type { Content, Message, ReplyContent } from "@openclaw/core";

export interface Turn {
  role: "user" | "assistant";
  content: ContentBlockParam[];
}

const IMAGE_TYPES = /^image\/(jpeg|png|gif|webp)$/;

/** Neighbours of one role are joined: all results of a step must be in the one message that follows it. */
export function encodeMessages(messages: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocksOf(message));
    else turns.push({ role, content: blocksOf(message) });
  }
  return turns;
}

function blocksOf(message: Message): ContentBlockParam[] {
  if (message.role === "assistant") return message.content.flatMap(encodeReplyBlock);
  const content = message.content.map(encodeBlock);
  if (message.role === "user") return content;
  return [{ type: "tool_result", tool_use_id: message.toolCallId, content, is_error: message.isError }];
}

function encodeBlock(block: Content[number]): TextBlockParam | ImageBlockParam {
  if (block.type === "text") return { type: "text", text: block.text };
  if (!IMAGE_TYPES.test(block.mimeType))
    return { type: "text", text: `[An image of the unsupported type ${block.mimeType}.]` };
  const media_type = block.mimeType as Base64ImageSource["media_type"];
  return { type: "image", source: { type: "base64", media_type, data: block.data } };
}

function encodeReplyBlock(block: ReplyContent[number]): ContentBlockParam[] {
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type === "toolCall")
    return [{ type: "tool_use", id: block.id, name: block.name, input: block.arguments }];
  const { thinking, thinkingSignature: signature, providerData } = block;
  if (!signature) return [];
  return [
    providerData?.redacted
      ? { type: "redacted_thinking", data: signature }
      : { type: "thinking", thinking, signature },
  ];
}
