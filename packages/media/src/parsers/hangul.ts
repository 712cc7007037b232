import { parse as parseWithKordoc } from "kordoc";
import type { Fault, Job, Parsed } from "../job.js";
import { unpack } from "./archive.js";
import { blocks, page } from "./markdown.js";
import { Unreadable } from "./unreadable.js";

const FAULTS: Record<string, Fault> = {
  ENCRYPTED: "encrypted",
  DRM_PROTECTED: "encrypted",
  DECOMPRESSION_BOMB: "expands",
  ZIP_BOMB: "expands",
  OUTPUT_TOO_LARGE: "expands",
};

export async function parse(bytes: Buffer, { format }: Job): Promise<Parsed> {
  // This is only for its refusals. kordoc opens the archive itself.
  if (format === "hwpx") unpack(bytes);
  const result = await parseWithKordoc(bytes);
  if (!result.success) throw new Unreadable(FAULTS[result.code ?? ""] ?? "damaged");
  const isPartial = result.warnings?.some(
    ({ code }) => code === "PARTIAL_PARSE" || code === "BROKEN_ZIP_RECOVERY",
  );
  if (isPartial && !result.markdown.trim()) throw new Unreadable("damaged");
  // Without the layout that Hangul saves, kordoc counts sections and not pages.
  const pages = result.metadata?.pageMode === "layout" ? result.pages : undefined;
  const parts = pages?.length
    ? pages.map(({ pageNumber, markdown }) => page(pageNumber, markdown))
    : [result.markdown];
  const text = blocks([...parts, isPartial ? "[Part of this file is damaged, and could not be read.]" : ""]);
  return { text: text.replace(/!\[image\]\([^()\n]*\)/g, "[Picture]"), images: [] };
}
