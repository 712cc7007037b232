import type { MessageCreateParamsStreaming, Tool } from "@anthropic-ai/sdk/resources/messages";
import { maxTokensOf } from "../../remote/spec.js";
import { bearer, type Wire } from "../../remote/wire.js";
import { cacheControl, sampling } from "../common.js";
import { decode } from "./decode.js";
import { encodeMessages } from "./messages.js";
import { thinkingFields } from "./thinking.js";

export const anthropicMessages: Wire = {
  path: (base) => `${base.replace(/\/v1(\/messages)?$/, "")}/v1/messages`,
  headers: (key, spec) => ({
    "anthropic-version": "2023-06-01",
    ...(key && !spec.authHeader ? { "x-api-key": key } : bearer(key)),
  }),
  encode(request, spec, quirks): MessageCreateParamsStreaming {
    const cache_control = cacheControl(spec, quirks);
    const messages = encodeMessages(request.messages);
    // One mark writes this request to the cache. The other sits where the last request's was, because
    // the server looks back only twenty blocks and a step with many calls adds more.
    for (const { content } of messages.filter(({ role }) => role === "user").slice(-2)) {
      Object.assign(content.at(-1) ?? {}, { cache_control });
    }
    // The API requires a limit. Every Claude since 4 can write this much.
    const max_tokens = maxTokensOf(spec) ?? (/claude-[a-z]+-\d/.test(spec.id) ? 32_000 : 8192);
    const basics = { model: spec.id, max_tokens, messages };
    const tools = request.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: parameters as Tool.InputSchema,
    }));
    return {
      ...basics,
      ...(request.system && { system: [{ type: "text", text: request.system, cache_control }] }),
      ...(tools.length > 0 && { tools }),
      // Thinking rules out sampling settings.
      ...(thinkingFields(request.thinking, basics, quirks) ?? sampling(spec, quirks)),
      stream: true,
    };
  },
  decode,
};
