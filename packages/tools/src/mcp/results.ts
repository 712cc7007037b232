import { isDeepStrictEqual } from "node:util";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import type { Content, ToolResult } from "@openclaw/core";
import { shorten } from "@openclaw/internal";
import { untrusted } from "../untrusted.js";

/** An image that a provider refuses would fail every later request of the session. */
function isViewable(block: ContentBlock): block is ContentBlock & { type: "image" } {
  return (
    block.type === "image" &&
    /^image\/(png|jpeg|gif|webp)$/.test(block.mimeType) &&
    block.data.length <= 5 * 2 ** 20
  );
}

export function describe(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[${block.name}](${block.uri})`;
  if (block.type !== "resource") return `[${block.mimeType} content left out]`;
  return "text" in block.resource ? block.resource.text : `[binary resource ${block.resource.uri} left out]`;
}

/** A server should repeat its structured result as text, but many give only a summary there. */
function isJsonOf(value: unknown, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}

export function toolResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const texts = content.filter((block) => !isViewable(block)).map(describe);
  const data =
    structuredContent && !texts.some((text) => isJsonOf(structuredContent, text))
      ? [JSON.stringify(structuredContent)]
      : [];
  const text = [...texts, ...data].join("\n") || "(no text)";
  const images: Content = content
    .filter(isViewable)
    .map(({ data, mimeType }) => ({ type: "image", data, mimeType }));
  return { content: [{ type: "text", text: untrusted(shorten(text, 60_000)) }, ...images], isError };
}
