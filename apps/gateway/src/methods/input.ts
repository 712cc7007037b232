import { type ImageBlock, type NewInput, OpenClawError, OWNER, THINKING_LEVELS } from "@openclaw/core";
import * as z from "zod";
import type { Host } from "../host.js";
import { type Caller, targetParams } from "./method.js";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** What `agent` and `chat.send` have in common. */
export const inputParams = {
  ...targetParams,
  message: z.string(),
  idempotencyKey: z.string().min(1).max(256),
  thinking: z.enum(THINKING_LEVELS).optional(),
  /** `content` is base64, or a data URL. */
  attachments: z.array(z.object({ mimeType: z.string(), content: z.string() })).optional(),
};

export async function inputOf(
  params: z.infer<z.ZodObject<typeof inputParams>>,
  host: Host,
  { channel }: Caller,
): Promise<NewInput> {
  return {
    ...(await host.agents.target(params)),
    text: params.message,
    images: params.attachments?.map(imageOf),
    key: params.idempotencyKey,
    thinking: params.thinking,
    origin: { ...OWNER, channel },
  };
}

export function imageOf({ mimeType, content }: { mimeType: string; content: string }): ImageBlock {
  if (IMAGE_TYPES.includes(mimeType))
    return { type: "image", mimeType, data: content.replace(/^data:[^,]*,/, "") };
  throw new OpenClawError(
    "invalid_attachment",
    `Cannot attach ${mimeType}. Send a PNG, JPEG, GIF or WebP image.`,
  );
}
