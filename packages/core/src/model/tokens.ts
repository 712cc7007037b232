import { oncePer } from "@openclaw/internal";
import { type Attachment, isPicture } from "../attachments/reference.js";
import type { Content, Message, ReplyContent } from "./messages.js";
import type { ModelRequest, Tokens } from "./model.js";

const IMAGE_TOKENS = 1200;
const MESSAGE_OVERHEAD = 4;

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/**
 * A tokenizer-free estimate: a quarter for each ASCII character, a half for other alphabets, and one for
 * each Hangul syllable, kana or ideograph.
 */
export function estimateTokens(text: string): number {
  let quarters = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    quarters += unit < 0x80 ? 1 : unit < 0x0900 ? 2 : 4;
  }
  return Math.ceil(quarters / 4);
}

export function estimateContent(content: Content | ReplyContent): number {
  let total = 0;
  for (const block of content) {
    if (block.type === "image") total += IMAGE_TOKENS;
    else if (block.type === "text")
      total += estimateTokens(block.text) + estimateAttachment(block.attachment);
    else if (block.type === "thinking") total += estimateTokens(block.thinking);
    else total += estimateTokens(block.name + JSON.stringify(block.arguments));
  }
  return total;
}

function estimateAttachment(attachment: Attachment | undefined): number {
  return attachment ? attachment.tokens + attachment.shown.filter(isPicture).length * IMAGE_TOKENS : 0;
}

export function estimateMessages(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => sum + MESSAGE_OVERHEAD + estimateContent(message.content), 0);
}

const estimateTools = oncePer((tools: ModelRequest["tools"]) => estimateTokens(JSON.stringify(tools)));

export function estimateRequest(request: ModelRequest): number {
  const fixed = estimateTokens(request.system) + estimateTools(request.tools);
  return fixed + estimateMessages(request.messages);
}

export function promptTokens(tokens: Tokens): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite;
}

export function totalTokens(tokens: Tokens): number {
  return promptTokens(tokens) + tokens.output;
}
