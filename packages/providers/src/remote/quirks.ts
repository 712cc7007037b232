import type { ModelSpec } from "./spec.js";

/** Each way of adapting a request, and the words with which servers ask for it. The first match wins. */
const SIGNS = {
  max_tokens_field:
    /max_completion_tokens.{0,80}(support|permit|allow|unknown|unrecog)|(support|unknown|unrecog|extra_forbidden|unexpected).{0,80}max_completion_tokens/is,
  no_stream_options: /stream_options|include_usage/i,
  no_sampling:
    /(temperature|top_p).{0,80}(support|deprecated|only|cannot)|(unsupported|invalid).{0,40}(temperature|top_p)/is,
  nine_character_ids: /length of 9|tool.call.ids?.{0,60}\b9\b/is,
  assistant_after_results: /role 'user' after role 'tool'|roles must alternate/i,
  named_results: /function_response\.name|tool.{0,60}\bname\b.{0,30}(required|missing|empty)/is,
  no_system_role:
    /system (role|message|prompt)s?.{0,20}not (supported|allowed)|developer instruction is not enabled/i,
  string_content: /content.{0,60}(null|none|must be a string)/is,
  reasoning_content:
    /reasoning_content.{0,80}(passed back|missing|required)|missing.{0,20}reasoning_content/is,
  stale_reasoning:
    /invalid.{0,10}signature|thinking.{0,60}cannot be modified|invalid_encrypted_content|item with id .rs_|corrupted thought.?signature/is,
  placeholder_signatures: /thought.?signature/i,
  no_reasoning_replay: /reasoning_content|reasoning_details|property 'reasoning'/i,
  adaptive_thinking: /thinking\.type\.enabled.{0,20}not supported/i,
  budget_thinking: /adaptive|output_config/i,
  no_reasoning_summary: /reasoning.summar/i,
  no_xhigh: /xhigh/i,
  no_thinking: /reasoning.?effort|not support (thinking|reasoning)|encrypted content is not supported/i,
  no_cache_control: /cache_control/i,
  no_images:
    /not support (image|vision)|image.{0,20}(not|only) supported|support image input|unknown variant .image_url|not a multimodal/i,
  no_tools: /does not support tools/i,
} as const;

/** One tool is left out. */
export type ToolQuirk = `without:${string}`;
export type Quirk = keyof typeof SIGNS | "plain_schemas" | ToolQuirk;
export type Quirks = ReadonlySet<Quirk>;

export function isQuirk(name: string): name is Quirk {
  return Object.hasOwn(SIGNS, name) || name === "plain_schemas" || name.startsWith("without:");
}

export function quirksNamedIn(complaint: string): Quirk[] {
  return (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).filter((quirk) => SIGNS[quirk].test(complaint));
}

/** What the config says up front, which saves the rejected request. */
export function declaredQuirks({ compat = {}, input, reasoning }: ModelSpec): Quirk[] {
  const declared: Partial<Record<Quirk, boolean>> = {
    max_tokens_field: compat.maxTokensField === "max_tokens",
    no_stream_options: compat.supportsUsageInStreaming === false,
    no_thinking: reasoning === false || (compat.supportsReasoningEffort === false && !compat.thinkingFormat),
    no_tools: compat.supportsTools === false,
    no_images: input !== undefined && !input.includes("image"),
    named_results: compat.requiresToolResultName,
    assistant_after_results: compat.requiresAssistantAfterToolResult,
    nine_character_ids: compat.requiresMistralToolIds,
    reasoning_content: compat.requiresReasoningContentOnAssistantMessages,
  };
  return (Object.keys(declared) as Quirk[]).filter((quirk) => declared[quirk]);
}
