import * as z from "zod";
import { type Attachment, attachmentSchema } from "../attachments/reference.js";

const imageBlock = z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() });

/** What a provider attached to a block and wants back unchanged, such as a thought signature. */
const providerData = z.record(z.string(), z.unknown()).optional();

const textBlock = z.object({
  type: z.literal("text"),
  text: z.string(),
  providerData,
  attachment: attachmentSchema.optional(),
});

const thinkingBlock = z.object({
  type: z.literal("thinking"),
  thinking: z.string(),
  thinkingSignature: z.string().optional(),
  providerData,
});

export const toolCallSchema = z.object({
  type: z.literal("toolCall"),
  id: z.string(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  /** The raw arguments, when they were not a JSON object. Such a call is answered with an error. */
  malformed: z.string().optional(),
  providerData,
});

export const contentSchema = z.array(z.discriminatedUnion("type", [textBlock, imageBlock]));
export const replyContentSchema = z.array(
  z.discriminatedUnion("type", [textBlock, thinkingBlock, toolCallSchema]),
);

export type TextBlock = z.infer<typeof textBlock>;
/** `data` is base64. */
export type ImageBlock = z.infer<typeof imageBlock>;
export type ThinkingBlock = z.infer<typeof thinkingBlock>;
export type ToolCall = z.infer<typeof toolCallSchema>;
export type Content = z.infer<typeof contentSchema>;
export type ReplyContent = z.infer<typeof replyContentSchema>;

export interface UserMessage {
  role: "user";
  content: Content;
}

export interface AssistantMessage {
  role: "assistant";
  content: ReplyContent;
  /** Who wrote it. Signed reasoning can only be replayed to its author. */
  api: string;
  provider: string;
  model: string;
}

export interface ToolResultMessage {
  role: "toolResult";
  toolCallId: string;
  toolName: string;
  content: Content;
  isError: boolean;
}

export type Message = UserMessage | AssistantMessage | ToolResultMessage;

/** The visible text of some content, without reasoning, calls or images. */
export function textOf(content: Content | ReplyContent): string {
  return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

export function textContent(text: string): TextBlock[] {
  return [{ type: "text", text }];
}

export function attachmentsOf(content: Content): Attachment[] {
  return content.flatMap((block) => (block.type === "text" && block.attachment) || []);
}

export function callsOf(content: ReplyContent): ToolCall[] {
  return content.filter((block) => block.type === "toolCall");
}
