import { shorten } from "@openclaw/internal";
import { textContent } from "../model/messages.js";
import { estimateTokens } from "../model/tokens.js";
import type { ToolResult } from "./tool.js";

const MAX_RESULT_CHARS = 64_000;
const MAX_WINDOW_SHARE = 0.3;

export function failure(tool: string, error: string): ToolResult {
  return { content: textContent(JSON.stringify({ status: "error", tool, error })), isError: true };
}

/** No single result may crowd out the conversation, however small the window or dense the script. */
export function capped(result: ToolResult, contextWindow: number): ToolResult {
  const texts = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("");
  const share = Math.min(
    MAX_RESULT_CHARS / texts.length,
    (contextWindow * MAX_WINDOW_SHARE) / estimateTokens(texts),
  );
  if (share >= 1) return result;
  const content = result.content.map((block) =>
    block.type === "text" ? { ...block, text: shorten(block.text, block.text.length * share) } : block,
  );
  return { content, isError: result.isError ?? false };
}
