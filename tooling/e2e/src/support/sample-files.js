import { crc32, deflateSync } from "node:zlib";

/** Draws a text. `/F2` is a Korean font that the file does not embed. */
export const drawn = (text, x = 72, y = 700, size = 10) =>
  /[가-힣]/.test(text)
    ? `BT /F2 ${size} Tf ${x} ${y} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET\n`
    : `BT /F1 ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;

/** A page that is one grey picture, as a scanner makes. */
export const SCAN = "q 600 0 0 800 0 0 cm /Scan Do Q";

/** A PDF with one content stream for each page. */
export function pdf(pages, trailer = "") {
  const stream = (data, more = "") => `<< ${more} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const korean = "/Type /Font /BaseFont /HYSMyeongJo-Medium";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(" ")}]
      /MediaBox [0 0 600 800] /Resources << /Font << /F1 3 0 R /F2 4 0 R >> /XObject << /Scan 5 0 R >> >> >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    `<< ${korean} /Subtype /Type0 /Encoding /UniKS-UCS2-H /DescendantFonts [<< ${korean} /Subtype /CIDFontType0
      /CIDSystemInfo << /Registry (Adobe) /Ordering (Korea1) /Supplement 1 >>
      /FontDescriptor << /Type /FontDescriptor /FontName /HYSMyeongJo-Medium /Flags 6 >> >>] >>`,
    stream("x".repeat(48), "/Subtype /Image /Width 6 /Height 8 /ColorSpace /DeviceGray /BitsPerComponent 8"),
    ...pages.flatMap((page, at) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${7 + 2 * at} 0 R >>`,
      stream(page),
    ]),
  ];
  let body = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + end, "latin1");
}

/** A PDF of full pages, each line of which names its page. */
export function longPdf(count) {
  const line = (page, at) =>
    drawn(`Clause ${page + 1}.${at} binds both of the parties to this contract.`, 72, 760 - at * 14);
  return pdf(
    Array.from({ length: count }, (_, page) =>
      Array.from({ length: 50 }, (_, at) => line(page, at)).join(""),
    ),
  );
}

/** A grey PNG. */
export function png(width, height, shade = () => 128) {
  const chunk = (type, data) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
    return framed;
  };
  const head = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  head.writeUInt32BE(width);
  head.writeUInt32BE(height, 4);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows[y * (width + 1) + 1 + x] = shade(x, y);
  const chunks = [chunk("IHDR", head), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}
