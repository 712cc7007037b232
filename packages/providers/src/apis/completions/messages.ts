import {
  type AssistantMessage,
  type Content,
  callsOf,
  type ModelRequest,
  textContent,
  textOf,
} from "@openclaw/core";
import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import type { Quirks } from "../../remote/quirks.js";
import { dataUrl } from "../common.js";

/** Google's documented stand-in, for calls that Gemini did not make. */
const PLACEHOLDER_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };

export function encodeMessages(
  { system, messages }: ModelRequest,
  quirks: Quirks,
): ChatCompletionMessageParam[] {
  const encoded: ChatCompletionMessageParam[] = [];
  // Many chat templates insist that roles alternate, so the user's side is gathered into one message.
  const gathered: Content = [];
  const flush = (): void => {
    if (gathered.length === 0) return;
    if (encoded.at(-1)?.role === "tool" && quirks.has("assistant_after_results")) {
      encoded.push(encodeAssistant(textContent("I have the results."), quirks));
    }
    encoded.push({ role: "user", content: encodeContent(gathered.splice(0)) });
  };

  if (system && quirks.has("no_system_role")) gathered.push(...textContent(system));
  else if (system) encoded.push({ role: "system", content: system });

  for (const message of messages) {
    if (message.role === "user") gathered.push(...message.content);
    else if (message.role === "assistant") {
      flush();
      encoded.push(encodeAssistant(message.content, quirks));
    } else {
      // A tool message carries only text, so its images follow the results as the user's.
      const images = message.content.filter((block) => block.type === "image");
      if (images.length > 0) gathered.push(...textContent(`Images from ${message.toolName}:`), ...images);
      encoded.push({
        role: "tool",
        tool_call_id: message.toolCallId,
        content: textOf(message.content) || "(The image follows.)",
        ...(quirks.has("named_results") && { name: message.toolName }),
      });
    }
  }
  flush();
  return encoded;
}

/** A plain string where possible, which is all that some servers read. */
function encodeContent(content: Content): string | ChatCompletionContentPart[] {
  if (content.every((block) => block.type === "text")) return content.map(({ text }) => text).join("\n\n");
  return content.map((block) =>
    block.type === "text"
      ? { type: "text", text: block.text }
      : { type: "image_url", image_url: { url: dataUrl(block) } },
  );
}

function encodeAssistant(content: AssistantMessage["content"], quirks: Quirks): ChatCompletionMessageParam {
  const calls = callsOf(content).map((call, index) => ({
    id: call.id,
    type: "function" as const,
    function: { name: call.name, arguments: JSON.stringify(call.arguments) },
    // Of parallel calls, Gemini signs and checks only the first.
    extra_content:
      call.providerData?.extra_content ??
      (index === 0 && quirks.has("placeholder_signatures") ? PLACEHOLDER_SIGNATURE : undefined),
  }));
  const thought = content.find((block) => block.type === "thinking");
  const { field, details } = thought?.providerData ?? {};
  return {
    role: "assistant",
    content: textOf(content) || (quirks.has("string_content") ? "" : null),
    ...(calls.length > 0 && { tool_calls: calls }),
    // Reasoning goes back in the field that it came in.
    ...(details
      ? { reasoning_details: details }
      : typeof field === "string" && { [field]: thought?.thinking }),
    // Some servers take an empty string for a missing field.
    ...(quirks.has("reasoning_content") && { reasoning_content: thought?.thinking || " " }),
  };
}
