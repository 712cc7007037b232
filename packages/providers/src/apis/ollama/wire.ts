import { callsOf, type Message, textOf } from "@openclaw/core";
import { contextWindowOf, maxTokensOf } from "../../remote/spec.js";
import { bearer, type Wire } from "../../remote/wire.js";
import { effortOf, sampling } from "../common.js";
import { decode } from "./decode.js";

export const ollamaChat: Wire = {
  path: (base) => `${base.replace(/\/(v1|api)$/, "")}/api/chat`,
  headers: bearer,
  encode({ system, messages, tools, thinking }, spec, quirks) {
    const effort = effortOf(thinking === "xhigh" ? "high" : thinking);
    return {
      model: spec.id,
      messages: [...(system ? [{ role: "system", content: system }] : []), ...messages.map(encodeMessage)],
      ...(tools.length > 0 && {
        tools: tools.map(({ name, description, parameters }) => ({
          type: "function",
          function: { name, description, parameters },
        })),
      }),
      // gpt-oss takes a level and ignores a boolean; other models take only a boolean.
      ...(thinking && { think: spec.id.includes("gpt-oss") ? effort : effort !== undefined }),
      // Left to itself the server drops what does not fit, before and during the reply, and says nothing.
      truncate: false,
      shift: false,
      // Without `num_ctx` it picks a small window.
      options: { num_ctx: contextWindowOf(spec), num_predict: maxTokensOf(spec), ...sampling(spec, quirks) },
      stream: true,
    };
  },
  decode,
};

function encodeMessage(message: Message): object {
  const content = textOf(message.content);
  if (message.role === "assistant") {
    const calls = callsOf(message.content).map((call) => ({
      id: call.id,
      function: { name: call.name, arguments: call.arguments },
    }));
    const thinking = message.content.find((block) => block.type === "thinking")?.thinking;
    return { role: "assistant", content, thinking, ...(calls.length > 0 && { tool_calls: calls }) };
  }
  const images = message.content.flatMap((block) => (block.type === "image" ? [block.data] : []));
  const sender =
    message.role === "user"
      ? { role: "user" }
      : { role: "tool", tool_name: message.toolName, tool_call_id: message.toolCallId };
  return { ...sender, content, ...(images.length > 0 && { images }) };
}
