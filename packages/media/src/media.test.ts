import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { utils, write } from "@e965/xlsx";
import { PhotonImage } from "@silvia-odwyer/photon-node";
import CFB from "cfb";
import { imageMeta } from "image-meta";
import { markdownToHwpx } from "kordoc";
import { describe, expect, it, onTestFinished } from "vitest";
import { drawn, longPdf, pdf, png, SCAN } from "../../../tooling/e2e/src/support/sample-files.js";
import { mediaReader } from "./index.js";
import { NAMESPACES, office, relations } from "./office.fixture.js";

const read = (bytes, name = "file", options = {}) => mediaReader(options)(bytes, { name });
const textOf = async (bytes) => (await read(bytes)).text;
const bytesOf = ({ images }) => Buffer.from(images[0].data, "base64");
const p = (text, more = "") => `<w:p>${more}<w:r><w:t>${text}</w:t></w:r></w:p>`;
const word = (body, parts = {}) =>
  office({
    "word/document.xml": `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    ...parts,
  });

function compound(streams) {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, content);
  return CFB.write(file, { type: "buffer" });
}

function hwp(text, flags = 0) {
  const record = (tag, level, data) =>
    Buffer.concat([Buffer.from(Uint32Array.of(tag | (level << 10) | (data.length << 20)).buffer), data]);
  const header = Buffer.alloc(256);
  header.write("HWP Document File");
  header.writeUInt32LE(0x05000300, 32);
  header.writeUInt32LE(flags, 36);
  const section = [record(66, 0, Buffer.alloc(22)), record(67, 1, Buffer.from(`${text}\r`, "utf16le"))];
  return compound({
    FileHeader: header,
    DocInfo: record(16, 0, Buffer.alloc(26)),
    "BodyText/Section0": Buffer.concat(section),
  });
}

describe("documents", () => {
  it("reads a PDF's headings, tables and Korean by page, and gives a scan as a picture", async () => {
    const first =
      drawn("Lease", 72, 740, 20) +
      drawn("The rent is due monthly.") +
      drawn("Item", 72, 650) +
      drawn("Count", 200, 650) +
      drawn("Price", 300, 650) +
      drawn("Desk", 72, 636) +
      drawn("90", 300, 636);
    const reading = await read(pdf([first, drawn("임대차 계약서"), SCAN, ""]));
    expect(reading.text.split("\n\n")).toEqual([
      "[Page 1]",
      "# Lease",
      "The rent is due monthly.",
      "| Item | Count | Price |\n| --- | --- | --- |\n| Desk |  | 90 |",
      "[Page 2]",
      "임대차 계약서",
      "[Page 3]",
      "[This page has no text. Its scan is picture 1.]",
      "[Page 4]",
      "[This page has no text.]",
    ]);
    expect(imageMeta(bytesOf(reading))).toMatchObject({ width: 6, height: 8 });
  });

  it("reads a Word file's headings, merged cells, text boxes, equations, notes, headers and pages", async () => {
    const cell = (text, more = "") => `<w:tc><w:tcPr>${more}</w:tcPr>${p(text)}</w:tc>`;
    const body = [
      p("계약", '<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>'),
      `<w:tbl><w:tr>${cell("a|b", '<w:gridSpan w:val="2"/>')}${cell("c")}</w:tr><w:tr>${cell(1)}${cell(2)}${cell(3)}</w:tr></w:tbl>`,
      `<w:p><w:r><w:pict><v:shape><v:textbox><w:txbxContent>${p("Boxed")}</w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p>`,
      '<w:p><w:r><w:br w:type="page"/></w:r></w:p>',
      '<w:p><w:r><w:lastRenderedPageBreak/><w:t>Rent</w:t><w:footnoteReference w:id="7"/></w:r></w:p>',
      "<w:p><m:oMath><m:r><m:t>x</m:t></m:r><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:oMath></w:p>",
    ];
    const file = word(body.join(""), {
      "word/_rels/document.xml.rels": relations(["footnotes", "footnotes.xml"], ["header", "header1.xml"]),
      "word/footnotes.xml": `<w:footnotes ${NAMESPACES}><w:footnote w:id="7">${p("With tax.")}</w:footnote></w:footnotes>`,
      "word/header1.xml": `<w:hdr ${NAMESPACES}>${p("Draft")}</w:hdr>`,
    });
    expect((await textOf(file)).split("\n\n")).toEqual([
      "[Page 1]",
      "## 계약",
      "| a\\|b |  | c |\n| --- | --- | --- |\n| 1 | 2 | 3 |",
      "Boxed",
      "[Page 2]",
      "Rent[^1]",
      "x^(2)",
      "[^1]: With tax.",
      "Header: Draft",
    ]);
  });

  it.each([false, true])("reads a sheet's cells as they are displayed (1904 dates: %s)", async (date1904) => {
    const n = (v, z) => ({ t: "n", v, z });
    const day = date1904 ? 45000 - 1462 : 45000;
    const sheet = {
      "!ref": "A1:G900",
      A1: n(day, "m/d/yy"),
      B1: n(day, 'yyyy"년" m"월" d"일"'),
      C1: n(1234567, '"₩"#,##0'),
      D1: n(0.256, "0.0%"),
      E1: n(8801234567890, "General"),
      G1: n(day, "yyyy.mm.dd"),
      A900: n(0.1 + 0.2, "General"),
    };
    const book = { ...utils.book_new(sheet, "매출"), Workbook: { WBProps: { date1904 } } };
    expect((await textOf(write(book, { type: "buffer" }))).split("\n")).toEqual([
      "## Sheet: 매출",
      "",
      "| 2023-03-15 | 2023년 3월 15일 | ₩1,234,567 | 25.6% | 8801234567890 | 2023.03.15 |",
      "| --- | --- | --- | --- | --- | --- |",
      "| 0.3 |  |  |  |  |  |",
    ]);
  });

  it("reads slides in the presentation's order, with groups and notes", async () => {
    const shape = (text, role) =>
      `<p:sp>${role ? `<p:ph type="${role}"/>` : ""}<p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
    const slide = (shapes) => `<p:sld ${NAMESPACES}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
    const file = office({
      "ppt/presentation.xml": `<p:presentation ${NAMESPACES}><p:sldIdLst><p:sldId r:id="r1"/><p:sldId r:id="r0"/></p:sldIdLst></p:presentation>`,
      "ppt/_rels/presentation.xml.rels": relations(["slide", "slides/1.xml"], ["slide", "/ppt/slides/2.xml"]),
      "ppt/slides/1.xml": slide(`<p:grpSp>${shape("Grouped")}</p:grpSp>`),
      "ppt/slides/2.xml": slide(shape("Plan", "title") + shape("Ship", "body")),
      "ppt/slides/_rels/2.xml.rels": relations(["notesSlide", "../notes.xml"]),
      "ppt/notes.xml": slide(shape("Smile", "body") + shape("1", "sldNum")),
    });
    expect(await textOf(file)).toBe("[Slide 1]\n\n## Plan\n\n- Ship\n\nNotes: Smile\n\n[Slide 2]\n\nGrouped");
  });

  it("reads both of Hangul's formats", async () => {
    expect(await textOf(hwp("입찰 공고"))).toContain("입찰 공고");
    const text = await textOf(
      Buffer.from(await markdownToHwpx("성적표\n\n| 이름 | 점수 |\n| - | - |\n| 가 | 90 |")),
    );
    expect(text).toContain("성적표");
    expect(text).toContain("| 가 | 90 |");
  });

  it("leaves other files to the caller", async () => {
    expect(await read(Buffer.from("About %PDF-1.4 and word/document.xml"), "notes.md")).toBeUndefined();
    expect(await read(office({ "a.txt": "a" }), "a.zip")).toBeUndefined();
  });

  it("parses a document once", async () => {
    const cacheDir = mkdtempSync(join(tmpdir(), "openclaw-media-"));
    onTestFinished(() => rmSync(cacheDir, { recursive: true }));
    const file = word(p("Once"));
    const first = await read(file, "a", { cacheDir });
    expect(await read(file, "b", { cacheDir, timeoutSeconds: 0 })).toEqual(first);
    await expect(read(word(p("Changed")), "a", { cacheDir, timeoutSeconds: 0 })).rejects.toThrow(
      "limit of 0 s",
    );
  });
});

describe("refusals", () => {
  const key = `<${"ab".repeat(32)}>`;
  const bomb = word(p(randomBytes(400_000).toString("base64")));
  bomb.writeUInt32LE(300 * 2 ** 20, bomb.lastIndexOf("PK\x01\x02") + 24);

  it.each([
    [
      "a.pdf",
      "is encrypted",
      pdf([""], `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`),
    ],
    ["a.xlsx", "is encrypted", compound({ EncryptedPackage: Buffer.alloc(64) })],
    ["a.hwp", "is encrypted", hwp("비밀", 2)],
    ["a.docx", "is damaged", word(p("Cut")).subarray(0, 200)],
    ["a.pdf", "is damaged", Buffer.from("<html>Sign in</html>")],
    [
      "a.pdf",
      "expands to more than 256 MiB",
      pdf([deflateSync(Buffer.alloc(2 ** 28 + 1), { level: 1 }).toString("latin1")]),
    ],
    ["a.docx", "expands to more than 256 MiB", bomb],
  ])("says that %s %s", async (name, reason, bytes) => {
    await expect(read(bytes, name)).rejects.toThrow(`${name} ${reason}`);
  });

  it("stops a parser at its limit of memory, and when the turn is stopped", async () => {
    await expect(read(longPdf(300), "a.pdf", { memoryMb: 1 })).rejects.toThrow("1 MiB of memory");
    const signal = AbortSignal.timeout(20);
    await expect(mediaReader()(longPdf(300), { name: "a.pdf", signal })).rejects.toThrow("aborted");
  });
});

describe("pictures", () => {
  it("leaves a small one as it is, and scales a tall one", async () => {
    expect(bytesOf(await read(png(30, 20)))).toEqual(png(30, 20));
    expect(imageMeta(bytesOf(await read(png(90, 9000))))).toMatchObject({
      width: 20,
      height: 2000,
      type: "png",
    });
  });

  // The stored picture is white only in its top left quarter.
  it.each([
    [3, 32, "bottom right"],
    [6, 16, "top right"],
    [8, 16, "bottom left"],
  ])("turns one with the orientation %i upright", async (orientation, width, corner) => {
    const jpeg = PhotonImage.new_from_byteslice(
      png(32, 16, (x, y) => (x < 16 && y < 8 ? 255 : 0)),
    ).get_bytes_jpeg(90);
    const exif = Buffer.from(
      `ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`,
      "hex",
    );
    const shown = PhotonImage.new_from_byteslice(
      bytesOf(await read(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]))),
    );
    const pixels = shown.get_raw_pixels();
    const corners = {
      "top left": 0,
      "top right": width - 1,
      "bottom left": 512 - width,
      "bottom right": 511,
    };
    expect(shown.get_width()).toBe(width);
    expect(Object.keys(corners).filter((name) => pixels[corners[name] * 4] > 200)).toEqual([corner]);
  });
});
