import stringWidth from "string-width";
import { expect, it } from "vitest";
import { printable, write } from "./output.js";
import { clip, table } from "./table.js";

it("lines up columns of Korean, emoji and numbers", () => {
  const lines = table(
    ["name", "n"],
    [
      ["안녕하세요", 1],
      ["🦞", 12_345],
    ],
  ).split("\n");
  expect(lines.map((line) => stringWidth(line))).toEqual([18, 18, 18]);
});

it("clips by columns, never inside a character", () => {
  expect([clip("가나다라", 6), clip("a\nb", 6)]).toEqual(["가나…", "a b"]);
});

it("lets no text drive the terminal", () => {
  expect(printable("a\u001b]52;c;x\u0007\u009b2J\rb\r\n\tc")).toBe("a]52;c;x2Jb\n\tc");
});

it("cleans what goes to a pipe too, and shows the marks that reorder a line", () => {
  const written = [];
  write("a\u001b[2J\uE000[31m\u202Etxt.exe", { isTTY: false, write: (text) => written.push(text) });
  expect(written).toEqual(["a[2J\uE000[31m<U+202E>txt.exe"]);
});
