import type { ImageBlock } from "@openclaw/core";
import { PhotonImage, resize, SamplingFilter } from "@silvia-odwyer/photon-node";
import { pictureTypeOf } from "../formats.js";
import { type Job, MAX_EDGE, MAX_PICTURE_BYTES, type Parsed } from "../job.js";

export async function parse(bytes: Buffer, { orientation = 1 }: Job): Promise<Parsed> {
  const picture = PhotonImage.new_from_byteslice(bytes);
  return { text: "", images: [fitted(picture, orientation, pictureTypeOf(bytes) !== "image/jpeg")] };
}

/** Upright and within the limits. With `isCrisp` it stays lossless if it can, for the letters of a screenshot. */
export function fitted(picture: PhotonImage, orientation: number, isCrisp: boolean): ImageBlock {
  const [width, height] = [picture.get_width(), picture.get_height()];
  for (let scale = Math.min(1, MAX_EDGE / Math.max(width, height)); ; scale *= 0.7) {
    const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
    const small =
      scale < 1 ? resize(picture, scaled(width), scaled(height), SamplingFilter.Triangle) : picture;
    const shown = upright(small, orientation);
    const png = isCrisp ? shown.get_bytes() : undefined;
    const bytes = png && png.length <= MAX_PICTURE_BYTES ? png : shown.get_bytes_jpeg(80);
    if (bytes.length > MAX_PICTURE_BYTES) continue;
    const mimeType = bytes === png ? "image/png" : "image/jpeg";
    return { type: "image", mimeType, data: Buffer.from(bytes).toString("base64") };
  }
}

/** Also lays the picture on white, because JPEG would show what is transparent as black. */
function upright(picture: PhotonImage, orientation: number): PhotonImage {
  const [width, height, from] = [picture.get_width(), picture.get_height(), picture.get_raw_pixels()];
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const isTurned = orientation >= 5;
  const to = new Uint8Array(from.length).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    const x = mirrorsX ? width - 1 - column : column;
    const y = mirrorsY ? height - 1 - row : row;
    const at = (isTurned ? x * height + y : y * width + x) * 4;
    const alpha = (from[pixel * 4 + 3] ?? 255) / 255;
    for (let channel = 0; channel < 3; channel++)
      to[at + channel] = (from[pixel * 4 + channel] ?? 0) * alpha + 255 * (1 - alpha);
  }
  return isTurned ? new PhotonImage(to, height, width) : new PhotonImage(to, width, height);
}
