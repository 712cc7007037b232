import { type Content, type Message, type ReplyContent, textOf } from "@openclaw/core";
import type {
  EasyInputMessage,
  ResponseCreateParamsStreaming,
  ResponseInputImage,
  ResponseInputItem,
  ResponseInputText,
} from "openai/resources/responses/responses";
import { maxTokensOf } from "../../remote/spec.js";
import { bearer, type Wire } from "../../remote/wire.js";
import { dataUrl, effortOf, sampling } from "../common.js";
import { decode } from "./decode.js";

export const responses: Wire = {
  path: (base) => `${base.replace(/\/responses$/, "")}/responses`,
  headers: bearer,
  encode(request, spec, quirks): ResponseCreateParamsStreaming {
    const effort = effortOf(request.thinking);
    const tools = request.tools.map(({ name, description, parameters }) => ({
      type: "function" as const,
      name,
      description,
      parameters,
      strict: false,
    }));
    return {
      model: spec.id,
      instructions: request.system || undefined,
      input: request.messages.flatMap(encodeMessage),
      ...(tools.length > 0 && { tools }),
      max_output_tokens: maxTokensOf(spec),
      ...sampling(spec, quirks),
      ...(effort && {
        reasoning: { effort, summary: quirks.has("no_reasoning_summary") ? undefined : "auto" },
      }),
      // The transcript is the only state, so reasoning travels in it, encrypted, and the server keeps nothing.
      ...(!quirks.has("no_thinking") && { include: ["reasoning.encrypted_content"] }),
      store: false,
      stream: true,
    };
  },
  decode,
};

function encodeMessage(message: Message): ResponseInputItem[] {
  if (message.role === "assistant") return message.content.flatMap(encodeReplyBlock);
  const parts = message.content.map(encodeBlock);
  if (message.role === "user") return [{ type: "message", role: "user", content: parts }];
  const output = parts.some(({ type }) => type === "input_image") ? parts : textOf(message.content);
  return [{ type: "function_call_output", call_id: message.toolCallId, output }];
}

function encodeBlock(block: Content[number]): ResponseInputText | ResponseInputImage {
  if (block.type === "text") return { type: "input_text", text: block.text };
  return { type: "input_image", image_url: dataUrl(block), detail: "auto" };
}

/** Items go without their ids, which the server would try to look up and pair with one another. */
function encodeReplyBlock(block: ReplyContent[number]): ResponseInputItem[] {
  if (block.type === "text") {
    const phase = block.providerData?.phase as EasyInputMessage["phase"];
    return [{ type: "message", role: "assistant", content: block.text, phase }];
  }
  if (block.type === "toolCall") {
    return [
      {
        type: "function_call",
        call_id: block.id,
        name: block.name,
        arguments: JSON.stringify(block.arguments),
      },
    ];
  }
  const encrypted_content = block.providerData?.encrypted;
  if (typeof encrypted_content !== "string") return [];
  const summary = block.thinking ? [{ type: "summary_text", text: block.thinking }] : [];
  return [{ type: "reasoning", summary, encrypted_content } as ResponseInputItem];
}
