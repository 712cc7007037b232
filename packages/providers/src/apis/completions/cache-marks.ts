import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Quirks } from "../../remote/quirks.js";
import type { ModelSpec } from "../../remote/spec.js";
import { cacheControl } from "../common.js";

/**
 * Claude caches only what is marked, and OpenRouter passes marks on. Another gateway gets them once the user sets
 * `cacheRetention`. They go on the system prompt, the end of this request and the end of the one before.
 */
export function withCacheMarks(
  messages: ChatCompletionMessageParam[],
  spec: ModelSpec,
  quirks: Quirks,
): object[] {
  const isPassedOn =
    spec.compat?.thinkingFormat === "openrouter" || spec.params?.cacheRetention !== undefined;
  const cache_control = isPassedOn && /claude/i.test(spec.id) ? cacheControl(spec, quirks) : undefined;
  if (!cache_control) return messages;
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  return messages.map((message, index) => {
    const isMarked = message.role === "system" || index === lastReply - 1 || index === messages.length - 1;
    const { content } = message;
    if (!isMarked || !content) return message;
    const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
    const lastText = parts.findLastIndex(({ type }) => type === "text");
    return {
      ...message,
      content: parts.map((part, at) => (at === lastText ? { ...part, cache_control } : part)),
    };
  });
}
