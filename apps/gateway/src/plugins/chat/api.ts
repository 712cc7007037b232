import { type ImageBlock, OpenClawError } from "@openclaw/core";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

export function imageOf({ mimeType, content }: { mimeType: string; content: string }): ImageBlock {
  if (IMAGE_TYPES.includes(mimeType))
    return { type: "image", mimeType, data: content.replace(/^data:[^,]*,/, "") };
  throw new OpenClawError(
    "invalid_attachment",
    `Cannot attach ${mimeType}. Send a PNG, JPEG, GIF or WebP image.`,
  );
}
