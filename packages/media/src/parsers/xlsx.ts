import { type CellObject, read, utils, type WorkSheet } from "@e965/xlsx";
import { format, isDateFormat } from "numfmt";
import { isCompound } from "../formats.js";
import type { Parsed } from "../job.js";
import { type Members, mainPartOf, relationsOf, repack, unpack, within, xmlOf } from "./archive.js";
import { figuresOf, paragraphsOf } from "./drawings.js";
import { blocks, table } from "./markdown.js";
import { Unreadable } from "./unreadable.js";

/** Excel shows its standard date as the reader's system does, so the file does not say how it looks. */
const STANDARD_DATE = "yyyy-mm-dd";
const DAYS_FROM_1900_TO_1904 = 1462;

export async function parse(bytes: Buffer): Promise<Parsed> {
  const isOld = isCompound(bytes) && !bytes.includes("EncryptedPackage", 0, "utf16le");
  const members = isOld ? undefined : unpack(bytes);
  const book = open(members ? repack(members) : bytes);
  const drawings = members ? drawingsOf(members) : new Map<string, string[]>();
  const shift = book.Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0;
  const sheets = book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new Unreadable("damaged");
    return blocks([
      `## Sheet: ${name}${book.Workbook?.Sheets?.[index]?.Hidden ? " (hidden)" : ""}`,
      ...cellsOf(sheet, shift),
      ...(drawings.get(name) ?? []),
    ]);
  });
  return { text: blocks(sheets), images: [] };
}

function open(bytes: Buffer): ReturnType<typeof read> {
  try {
    return read(bytes, { cellNF: true, cellHTML: false, sheetStubs: true, dateNF: STANDARD_DATE });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? new Unreadable("encrypted") : error;
  }
}

/** Only rows and columns that hold something are shown: one stray cell can lie a million rows down. */
function cellsOf(sheet: WorkSheet, shift: number): string[] {
  const rows = new Map<number, Map<number, string>>();
  const columns = new Set<number>();
  const comments: string[] = [];
  for (const [address, cell] of Object.entries<CellObject>(sheet)) {
    if (address.startsWith("!")) continue;
    for (const { t } of cell.c ?? []) comments.push(`Comment on ${address}: ${t}`);
    const text = displayed(cell, shift);
    if (!text) continue;
    const { r, c } = utils.decode_cell(address);
    rows.set(r, (rows.get(r) ?? new Map()).set(c, text));
    columns.add(c);
  }
  const order = [...columns].sort((a, b) => a - b);
  const grid = [...rows].sort(([a], [b]) => a - b).map(([, row]) => order.map((c) => row.get(c) ?? ""));
  return [table(grid), ...comments];
}

function displayed(
  { t: type, v: value, z: pattern, w: shown, f: formula }: CellObject,
  shift: number,
): string {
  // A program that writes a formula often leaves it to Excel to work out.
  if (type === "z" || value === undefined) return formula ? `=${formula}` : "";
  if (type !== "n" || typeof value !== "number" || typeof pattern !== "string") return shown ?? String(value);
  // In a column that is wide enough, Excel shows all the digits of an id or an amount.
  if (pattern === "General" && Number.isInteger(value) && Math.abs(value) < 1e15) return String(value);
  try {
    const own = pattern.replace(/^m\/d\/yy(?= h:mm$|$)/, STANDARD_DATE);
    const isDay = isDateFormat(own) && /[dy]/i.test(own);
    return format(own, isDay ? value + shift : value).trim();
  } catch {
    return shown ?? String(value);
  }
}

/** By sheet, its text boxes and charts. */
function drawingsOf(members: Members): Map<string, string[]> {
  const main = mainPartOf(members);
  const paths = new Map(relationsOf(members, main).map(({ id, target }) => [id, target]));
  const sheets = main.endsWith(".xml") ? within(xmlOf(members, main), "sheet") : [];
  return new Map(
    sheets.map((sheet) => [
      sheet.getAttribute("name") ?? "",
      relationsOf(members, paths.get(sheet.getAttribute("r:id") ?? "") ?? "-")
        .filter(({ kind }) => kind === "drawing")
        .flatMap(({ target }) => [
          paragraphsOf(xmlOf(members, target)),
          ...figuresOf(members, relationsOf(members, target)),
        ]),
    ]),
  );
}
