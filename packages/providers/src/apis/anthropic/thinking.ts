import type { MessageCreateParams } from "@anthropic-ai/sdk/resources/messages";
import type { ThinkingLevel } from "@openclaw/core";
import type { Quirks } from "../../remote/quirks.js";
import { effortOf } from "../common.js";
import type { Turn } from "./messages.js";

const MIN_BUDGET = 1024;
const BUDGETS = { low: 2048, medium: 8192, high: 16_384, xhigh: 24_576 };

/** Claude 4.6 and later decide for themselves how long to think; the others take a budget. */
const ADAPTIVE_MODELS = /claude-[a-z]+-(4[-.][6-9]|[5-9])(?!\d)/;

export function thinkingFields(
  level: ThinkingLevel | undefined,
  { model, max_tokens, messages }: { model: string; max_tokens: number; messages: Turn[] },
  quirks: Quirks,
): Pick<MessageCreateParams, "thinking" | "output_config"> | undefined {
  const effort = effortOf(level);
  if (!effort) return undefined;
  if (!quirks.has("budget_thinking") && (quirks.has("adaptive_thinking") || ADAPTIVE_MODELS.test(model))) {
    return { thinking: { type: "adaptive" }, ...(level !== "adaptive" && { output_config: { effort } }) };
  }
  const budget = Math.min(level === "minimal" ? MIN_BUDGET : BUDGETS[effort], max_tokens - MIN_BUDGET);
  if (budget < MIN_BUDGET || continuesUnsignedTurn(messages)) return undefined;
  return { thinking: { type: "enabled", budget_tokens: budget } };
}

/** With a budget, a run of tool calls must open with signed thinking, which another model's run lacks. */
function continuesUnsignedTurn(turns: Turn[]): boolean {
  const asked = turns.findLastIndex(
    ({ role, content }) => role === "user" && content[0]?.type !== "tool_result",
  );
  const opening = turns[asked + 1]?.content[0]?.type;
  return opening !== undefined && opening !== "thinking" && opening !== "redacted_thinking";
}
