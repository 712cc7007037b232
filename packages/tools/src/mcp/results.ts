import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import { type Content, shorten, type ToolResult } from "@openclaw/core";
import { untrusted } from "../untrusted.js";

/** An image that a provider refuses would fail every later request of the session. */
function isViewable(block: ContentBlock): block is ContentBlock & { type: "image" } {
  return (
    block.type === "image" &&
    /^image\/(png|jpeg|gif|webp)$/.test(block.mimeType) &&
    block.data.length <= 5 * 2 ** 20
  );
}

function describe(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[${block.name}](${block.uri})`;
  if (block.type !== "resource") return `[${block.mimeType} content left out]`;
  return "text" in block.resource ? block.resource.text : `[binary resource ${block.resource.uri} left out]`;
}

export function toolResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const texts = content.filter((block) => !isViewable(block)).map(describe);
  const text =
    texts.join("\n") || (structuredContent ? JSON.stringify(structuredContent, null, 2) : "(no text)");
  const images: Content = content
    .filter(isViewable)
    .map(({ data, mimeType }) => ({ type: "image", data, mimeType }));
  return { content: [{ type: "text", text: untrusted(shorten(text, 60_000)) }, ...images], isError };
}
