import * as z from "zod";
import { Refusal } from "../../plugin.js";
import type { Upload } from "../media/api.js";

const file = { filename: z.string().optional(), file_data: z.string().optional() };

/** A part of a message. Chat Completions puts a file under `file`, and Responses has its fields in the part. */
export const partSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  image_url: z.union([z.string(), z.object({ url: z.string() })]).optional(),
  source: z.object({ media_type: z.string(), data: z.string(), filename: file.filename }).optional(),
  input_audio: z.object({ data: z.string(), format: z.string() }).optional(),
  file: z.object(file).optional(),
  ...file,
});

export function uploadsOf(part: z.infer<typeof partSchema>): Upload[] {
  const { type, text, image_url: image, source, input_audio: audio } = part;
  const { filename: name, file_data: content } = part.file ?? part;
  if (text !== undefined) return [];
  if (source) return [{ name: source.filename, mimeType: source.media_type, content: source.data }];
  if (audio) return [{ name: `voice.${audio.format}`, content: audio.data }];
  if (content !== undefined) return [{ name, content }];
  const url = typeof image === "string" ? image : image?.url;
  if (url && /^data:[^;,]+;base64,/.test(url)) return [{ content: url }];
  throw new Refusal(
    400,
    "invalid_params",
    url || type.endsWith("file")
      ? "Send images and files as base64 data URLs. The gateway fetches nothing."
      : `Content of type "${type}" is not supported.`,
  );
}
