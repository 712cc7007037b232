import type { DocumentFormat } from "./job.js";

const PICTURES: [mimeType: string, hex: RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
  ["image/bmp", /^424d.{8}00000000/],
  ["image/tiff", /^(49492a00|4d4d002a)/],
];

/** The names of an archive's members are never compressed. */
const MEMBERS: [DocumentFormat, string][] = [
  ["hwpx", "Contents/content.hpf"],
  ["docx", "word/_rels/document"],
  ["pptx", "ppt/presentation.xml"],
  ["xlsx", "xl/workbook."],
  ["docx", "word/document"],
];

const STREAMS: [DocumentFormat, string][] = [
  ["hwp", "FileHeader"],
  ["docx", "EncryptedPackage"],
];

const NAMED: [DocumentFormat, RegExp][] = [
  ["pdf", /\.pdf$/i],
  ["docx", /\.do[ct][xm]$/i],
  ["xlsx", /\.xl[st][xm]$/i],
  ["pptx", /\.p(pt|ps|ot)[xm]$/i],
  ["hwp", /\.hwp$/i],
  ["hwpx", /\.hwpx$/i],
];

export function pictureTypeOf(bytes: Buffer): string | undefined {
  return PICTURES.find(([, hex]) => hex.test(bytes.toString("hex", 0, 12)))?.[0];
}

/** The content decides. The name only lets a file that is past recognising be called damaged. */
export function documentFormatOf(bytes: Buffer, name: string): DocumentFormat | undefined {
  const start = bytes.toString("latin1", 0, 17);
  const named = NAMED.find(([, pattern]) => pattern.test(name))?.[0];
  if (start.startsWith("%PDF-")) return "pdf";
  if (start === "HWP Document File") return "hwp";
  if (start.startsWith("PK\x03\x04"))
    return MEMBERS.find(([, member]) => bytes.includes(member))?.[0] ?? named;
  if (!isCompound(bytes)) return named;
  const has = (stream: string): boolean => bytes.includes(`${stream}\0`, 0, "utf16le");
  const found = STREAMS.find(([, stream]) => has(stream))?.[0];
  // Word and PowerPoint files of the old kind can hold a workbook too.
  const isWorkbook = has("Workbook") && !has("WordDocument") && !has("PowerPoint Document");
  return found ?? (isWorkbook ? "xlsx" : named);
}

/** The container of HWP, of Office before 2007, and of any Office file with a password. */
export function isCompound(bytes: Buffer): boolean {
  return bytes.toString("hex", 0, 4) === "d0cf11e0";
}
