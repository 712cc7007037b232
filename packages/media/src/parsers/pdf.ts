import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import type { ImageBlock } from "@openclaw/core";
import { codeOf } from "@openclaw/internal";
import { getDocument, type PDFDocumentProxy, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
// @ts-expect-error It has no types.
import * as pdfjsWorker from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { MAX_UNPACKED_BYTES, type Parsed } from "../job.js";
import { blocks, page } from "./markdown.js";
import { bodySizeOf, type Line, linesOf, markdownOf } from "./pdf-layout.js";
import { Unreadable } from "./unreadable.js";

const MAX_SCANNED_PAGES = 10;
const DEFLATE_BEST_RATIO = 1032;

export async function parse(bytes: Buffer): Promise<Parsed> {
  refuseBombs(bytes);
  const document = await open(bytes);
  const images: ImageBlock[] = [];
  const pages: { lines: Line[]; notes: string[] }[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const sheet = await document.getPage(number);
    const { items } = await sheet.getTextContent();
    const lines = linesOf(
      items.filter((item) => "str" in item),
      sheet.getViewport({ scale: 1 }).transform,
    );
    const notes = await annotationsOf(sheet);
    if (lines.length === 0) {
      const scan = images.length < MAX_SCANNED_PAGES && (await (await import("./pdf-scan.js")).scanOf(sheet));
      notes.push(
        scan
          ? `[This page has no text. Its scan is picture ${images.push(scan)}.]`
          : "[This page has no text.]",
      );
    }
    pages.push({ lines, notes });
    sheet.cleanup();
  }
  const bodySize = bodySizeOf(pages.flatMap(({ lines }) => lines));
  const text = pages.map(({ lines, notes }, index) =>
    page(index + 1, blocks([markdownOf(lines, bodySize), ...notes])),
  );
  return { text: blocks(text), images };
}

/** The limit on memory would stop these too, but only after many seconds. */
function refuseBombs(bytes: Buffer): void {
  for (let at = bytes.indexOf("stream"); at >= 0; ) {
    const end = bytes.indexOf("endstream", at);
    if (end < 0) return;
    const data = bytes.subarray(bytes.indexOf("\n", at) + 1, end);
    try {
      if (data.length * DEFLATE_BEST_RATIO > MAX_UNPACKED_BYTES)
        inflateSync(data, { maxOutputLength: MAX_UNPACKED_BYTES });
    } catch (error) {
      if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw new Unreadable("expands");
    }
    at = bytes.indexOf("stream", end + "endstream".length);
  }
}

async function open(bytes: Buffer): Promise<PDFDocumentProxy> {
  // With this, pdf.js starts no worker of its own.
  Object.assign(globalThis, { pdfjsWorker });
  try {
    return await getDocument({
      data: new Uint8Array(bytes),
      cMapUrl: `${fileURLToPath(new URL("cmaps", import.meta.url))}/`,
      isEvalSupported: false,
      verbosity: 0,
    }).promise;
  } catch (error) {
    throw (error as Error).name === "PasswordException" ? new Unreadable("encrypted") : error;
  }
}

/** What was filled into a form, or noted in the margin, is not among a page's text. */
async function annotationsOf(sheet: PDFPageProxy): Promise<string[]> {
  const notes = (await sheet.getAnnotations()).flatMap(({ subtype, fieldName, fieldValue, contentsObj }) => {
    if (subtype === "Widget") return fieldValue?.length ? `${fieldName}: ${fieldValue}` : [];
    return contentsObj?.str && !["Popup", "Link"].includes(subtype) ? `Comment: ${contentsObj.str}` : [];
  });
  return [...new Set(notes)];
}
