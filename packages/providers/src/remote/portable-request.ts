import type {
  AssistantMessage,
  Content,
  Message,
  ModelReply,
  ModelRequest,
  ReplyContent,
} from "@openclaw/core";
import { digest } from "@openclaw/internal";
import { adaptTools } from "../schemas/adapt.js";
import type { Quirks } from "./quirks.js";
import type { ModelSpec } from "./spec.js";

/**
 * Makes a history written by any mix of models fit for this one. A message is rewritten the same way
 * each time, so a request still extends the one before and the provider's cache stays warm.
 */
export function portableRequest(request: ModelRequest, spec: ModelSpec, quirks: Quirks): ModelRequest {
  const wireIds = new Map<string, string>();
  const visible = (content: Content): Content =>
    content
      .filter((block) => block.type !== "text" || block.text.trim() !== "")
      .map((block) =>
        block.type === "image" && quirks.has("no_images")
          ? { type: "text", text: "[An image that this model cannot see.]" }
          : block,
      );

  const firstFresh = quirks.has("stale_reasoning") ? Infinity : request.messages.findLastIndex(isAfresh);

  function replay(message: AssistantMessage, isStale: boolean): ReplyContent {
    const own = message.api === spec.api && message.provider === spec.provider && message.model === spec.id;
    const keepsReasoning = own && !isStale && !quirks.has("no_reasoning_replay");
    return message.content.flatMap((block): ReplyContent => {
      if (block.type === "text")
        return block.text.trim() ? [own ? block : { type: "text", text: block.text }] : [];
      if (block.type === "thinking") return keepsReasoning ? [block] : [];
      const id = wireId(block.id, own && spec.api === "openai-completions", quirks);
      wireIds.set(block.id, id);
      const providerData = own && !isStale ? block.providerData : undefined;
      return [
        { ...block, id, name: block.name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed", providerData },
      ];
    });
  }

  const messages = request.messages.flatMap((message, index): Message[] => {
    if (message.role === "assistant") {
      const content = replay(message, index < firstFresh);
      return content.some((block) => block.type !== "thinking") ? [{ ...message, content }] : [];
    }
    const shown = visible(message.content);
    const content: Content = shown.length > 0 ? shown : [{ type: "text", text: "(empty)" }];
    if (message.role === "user") return [{ ...message, content }];
    return [{ ...message, content, toolCallId: wireIds.get(message.toolCallId) ?? message.toolCallId }];
  });

  const tools = adaptTools(request.tools, quirks);
  const asked = request.thinking === "xhigh" && quirks.has("no_xhigh") ? "high" : request.thinking;
  return { system: request.system, tools, messages, thinking: quirks.has("no_thinking") ? undefined : asked };
}

/** Notes that a reply was written without the reasoning before it, so that later requests leave that out too. */
export function markedAfresh(reply: ModelReply): ModelReply {
  const content = reply.content.map((block) => ({
    ...block,
    providerData: { ...block.providerData, afresh: true },
  }));
  return { ...reply, content };
}

function isAfresh(message: Message): boolean {
  return message.role === "assistant" && message.content.some((block) => block.providerData?.afresh);
}

/**
 * Anthropic limits the alphabet, OpenAI the length, and Mistral wants exactly nine letters or digits.
 * Some open models read meaning into their own ids (`functions.read:0`), so authors get those back.
 */
function wireId(id: string, verbatim: boolean, quirks: Quirks): string {
  if (quirks.has("nine_character_ids")) {
    if (/^[a-zA-Z0-9]{9}$/.test(id)) return id;
    return BigInt(`0x${digest(id)}`)
      .toString(36)
      .padStart(9, "0")
      .slice(-9);
  }
  return (verbatim ? /^.{1,40}$/ : /^[\w-]{1,40}$/).test(id) ? id : `call_${digest(id)}`;
}
