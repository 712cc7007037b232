import type { ThinkingLevel } from "@openclaw/core";
import { type ModelSpec, maxTokensOf } from "../../remote/spec.js";
import { bearer, type Wire } from "../../remote/wire.js";
import { effortOf, sampling } from "../common.js";
import { withCacheMarks } from "./cache-marks.js";
import { decode } from "./decode.js";
import { encodeMessages } from "./messages.js";

export const completions: Wire = {
  path: (base) => `${base.replace(/\/chat\/completions$/, "")}/chat/completions`,
  headers: bearer,
  encode: (request, spec, quirks) => ({
    model: spec.id,
    messages: withCacheMarks(encodeMessages(request, quirks), spec, quirks),
    ...(request.tools.length > 0 && {
      tools: request.tools.map(({ name, description, parameters }) => ({
        type: "function",
        function: { name, description, parameters },
      })),
    }),
    stream: true,
    ...(!quirks.has("no_stream_options") && { stream_options: { include_usage: true } }),
    [quirks.has("max_tokens_field") ? "max_tokens" : "max_completion_tokens"]: maxTokensOf(spec),
    ...sampling(spec, quirks),
    ...(request.thinking && thinkingFields(request.thinking, spec)),
  }),
  decode,
};

function thinkingFields(level: ThinkingLevel, { compat }: ModelSpec): object {
  const effort = effortOf(level);
  const enabled = level !== "off";
  switch (compat?.thinkingFormat) {
    case "openrouter":
      return effort ? { reasoning: { effort } } : {};
    case "zai":
      return { thinking: { type: enabled ? "enabled" : "disabled" } };
    case "deepseek":
      return {
        thinking: { type: enabled ? "enabled" : "disabled" },
        reasoning_effort: compat.supportsReasoningEffort === false ? undefined : effort,
      };
    case "qwen":
      return { enable_thinking: enabled };
    case "qwen-chat-template":
      return { chat_template_kwargs: { enable_thinking: enabled } };
    default:
      return { reasoning_effort: effort };
  }
}
