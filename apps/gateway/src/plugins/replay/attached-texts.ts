import { type Content, textContent } from "@openclaw/core";
import type { PluginContext } from "../../plugin.js";

/** A check outlives its session and that session's attachments, so it gets a copy of their texts. */
export async function withTexts(
  { storage }: PluginContext,
  agentId: string,
  content: Content,
): Promise<Content> {
  const whole: Content = [];
  for (const block of content) {
    whole.push(block);
    for (const { id, mimeType } of (block.type === "text" && block.attachment?.shown) || []) {
      const bytes = mimeType === "text/plain" && (await storage.attachments?.get(agentId, id));
      if (bytes) whole.push(...textContent(new TextDecoder().decode(bytes)));
    }
  }
  return whole;
}
