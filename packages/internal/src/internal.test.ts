import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { readTextFile, storedPath } from "./disk/index.js";
import { isTooDeep, MAX_DEPTH, NOT_UTF8, namesLike } from "./index.js";
import { isYamlTooDeep } from "./yaml/index.js";

function folder() {
  const path = mkdtempSync(join(tmpdir(), "internal-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

it.each([
  ["a BOM", Buffer.from("\uFEFF한글"), { text: "한글" }],
  ["UTF-16", Buffer.from("\uFEFFkey=1", "utf16le"), { problem: NOT_UTF8 }],
  ["UTF-16 with no BOM", Buffer.from("key=1", "utf16le"), { problem: NOT_UTF8 }],
  ["CP949", Buffer.from("c7d1b1db", "hex"), { problem: NOT_UTF8 }],
  ["too much", Buffer.alloc(3 << 20, "a"), { problem: "it is larger than 2 MiB; shorten it" }],
])("reads a file with %s, or says why not", (_, bytes, expected) => {
  const path = join(folder(), "file");
  writeFileSync(path, bytes);
  expect(readTextFile(path)).toEqual({ path, ...expected });
});

it("does not wait on a pipe", () => {
  const path = join(folder(), "pipe");
  execFileSync("mkfifo", [path]);
  expect(readTextFile(path)).toEqual({ path, problem: "it is not a regular file" });
  expect(readTextFile(join(path, "inner"))).toBeUndefined();
});

it("prefers the closest spelling of a name", () => {
  const nfd = "회의.md".normalize("NFD");
  expect(namesLike("회의.md", ["회의.MD", nfd, "회의.md"])).toEqual(["회의.md"]);
  expect(namesLike("회의.md", ["회의.MD", nfd])).toEqual([nfd]);
  expect(namesLike("a.md", ["A.md", "a.MD", "b.md"])).toEqual(["A.md", "a.MD"]);
});

it("finds each part of a path as it is stored", () => {
  const root = folder();
  const stored = join(root, "Memory", "회의".normalize("NFD"));
  mkdirSync(stored, { recursive: true });
  expect(storedPath(root, "memory/회의/new/file.md")).toBe(join(stored, "new/file.md"));
});

it("measures the nesting of JSON5, whatever its strings and comments hold", () => {
  const filler = fc.stringMatching(/^[[\]{}"'\\/* a]{0,8}$/);
  const level = fc.oneof(
    filler.map((text) => `[${JSON.stringify(text)},`),
    filler.map((text) => `['${text.replace(/['\\]/g, "\\$&")}',`),
    filler.map((text) => `[// ${text}\n`),
    filler.map((text) => `[/* ${text.replaceAll("*", "")} */`),
  );
  fc.assert(
    fc.property(fc.array(level, { minLength: MAX_DEPTH - 2, maxLength: MAX_DEPTH + 2 }), (levels) => {
      expect(isTooDeep(levels.join("") + "]".repeat(levels.length))).toBe(levels.length > MAX_DEPTH);
    }),
    { seed: 1 },
  );
});

it.each([
  (depth) => `${"[".repeat(depth)}a${"]".repeat(depth)}`,
  (depth) => `${"- ".repeat(depth)}it's`,
  (depth) => `${Array.from({ length: depth }, (_, level) => `${" ".repeat(level)}a:`).join("\n")} 1`,
])("measures the nesting of YAML, form %#", (nested) => {
  expect([MAX_DEPTH, MAX_DEPTH + 2, 1000].map((depth) => isYamlTooDeep(nested(depth)))).toEqual([
    false,
    true,
    true,
  ]);
});
