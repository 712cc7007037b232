import { createHash } from "node:crypto";
import { type MediaReader, OpenClawError, type Reading } from "@openclaw/core";
import { imageMeta } from "image-meta";
import { cached } from "./cache.js";
import { documentFormatOf, pictureTypeOf } from "./formats.js";
import { type Fault, type Job, MAX_EDGE, MAX_PICTURE_BYTES, MAX_UNPACKED_BYTES, type Parsed } from "./job.js";
import type { MediaOptions } from "./reader.js";

const MIB = 1024 * 1024;
const MAX_PIXELS = 110_000_000;
/** Raise this when a parser's output changes, so that what is cached is parsed again. */
const EDITION = 1;

export async function read(
  content: Uint8Array,
  { name, signal }: Parameters<MediaReader>[1],
  { cacheDir, timeoutSeconds = 60, memoryMb = 1024 }: MediaOptions,
): Promise<Reading | undefined> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);

  function refusal(fault: Fault, format: Job["format"]): OpenClawError {
    const reasons: Record<Fault, string> = {
      encrypted: "is encrypted. Save a copy without the password or DRM, and use that",
      damaged: `is damaged, or is no ${format === "picture" ? format : `${format.toUpperCase()} file`}`,
      expands: `expands to more than ${MAX_UNPACKED_BYTES / MIB} MiB, which is too large to read`,
      memory: `expands to more than the ${memoryMb} MiB of memory that reading a file may take`,
      time: `takes longer to read than the limit of ${timeoutSeconds} s`,
    };
    return new OpenClawError(`file_${fault}`, `${name} ${reasons[fault]}.`);
  }

  async function parse(format: Job["format"], orientation?: number): Promise<Parsed> {
    const job = { format, bytes, orientation, memoryBytes: memoryMb * MIB };
    const outcome = await (await import("./run.js")).run(job, timeoutSeconds * 1000, signal);
    if ("fault" in outcome) throw refusal(outcome.fault, format);
    return outcome;
  }

  const mimeType = pictureTypeOf(bytes);
  if (mimeType) {
    const { width = 0, height = 0, orientation = 1 } = measure(bytes);
    if (width * height > MAX_PIXELS) throw refusal("expands", "picture");
    const fits = Math.max(width, height) <= MAX_EDGE && bytes.length <= MAX_PICTURE_BYTES;
    if (!fits || orientation > 1 || /bmp|tiff/.test(mimeType))
      return { format: "picture", ...(await parse("picture", orientation)) };
    return {
      format: "picture",
      text: "",
      images: [{ type: "image", mimeType, data: bytes.toString("base64") }],
    };
  }
  const format = documentFormatOf(bytes, name);
  if (!format) return undefined;
  const key = `${createHash("sha256").update(bytes).digest("hex")}-${EDITION}`;
  return { format, ...(await cached(cacheDir, key, () => parse(format))) };
}

function measure(bytes: Buffer): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    // Providers decode more than this can measure, and a session survives a picture that they refuse.
    return {};
  }
}
