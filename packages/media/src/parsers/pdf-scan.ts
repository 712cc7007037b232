import type { ImageBlock } from "@openclaw/core";
import { PhotonImage } from "@silvia-odwyer/photon-node";
import { ImageKind, OPS, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { fitted } from "./picture.js";

interface Bitmap {
  width: number;
  height: number;
  kind: number;
  data: Uint8Array;
}

const ORIENTATIONS: Record<number, number> = { 90: 6, 180: 3, 270: 8 };

/** The largest picture on a page. A scanner makes one for each page, so nothing has to be drawn. */
export async function scanOf(sheet: PDFPageProxy): Promise<ImageBlock | undefined> {
  const { fnArray, argsArray } = await sheet.getOperatorList();
  const [id] =
    argsArray
      .filter((_, index) => fnArray[index] === OPS.paintImageXObject)
      .sort(([, w1, h1], [, w2, h2]) => w2 * h2 - w1 * h1)[0] ?? [];
  if (!id) return undefined;
  const objects = id.startsWith("g_") ? sheet.commonObjs : sheet.objs;
  const bitmap = await new Promise<Bitmap | null>((resolve) => objects.get(id, resolve));
  if (!bitmap?.data) return undefined;
  return fitted(
    new PhotonImage(rgbaOf(bitmap), bitmap.width, bitmap.height),
    ORIENTATIONS[sheet.rotate] ?? 1,
    false,
  );
}

function rgbaOf({ width, height, kind, data }: Bitmap): Uint8Array {
  if (kind === ImageKind.RGBA_32BPP) return new Uint8Array(data);
  const rgba = new Uint8Array(width * height * 4).fill(255);
  const rowBytes = Math.ceil(width / 8);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = pixel % width;
    const bit = ((data[Math.floor(pixel / width) * rowBytes + (x >> 3)] ?? 0) >> (7 - (x & 7))) & 1;
    for (let channel = 0; channel < 3; channel++)
      rgba[pixel * 4 + channel] = kind === ImageKind.RGB_24BPP ? (data[pixel * 3 + channel] ?? 0) : bit * 255;
  }
  return rgba;
}
