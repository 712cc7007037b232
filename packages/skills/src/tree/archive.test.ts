import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { Header } from "tar";
import { expect, it } from "vitest";
import { zipOf } from "../registry.fixture.js";
import { readArchive } from "./archive.js";
import { entryGuard, MAX_BYTES, sha256, treeHash, unwrap } from "./tree.js";

const read = (bytes: Uint8Array) => readArchive(Buffer.from(bytes));
function tarOf(fields: object) {
  const header = new Header({ type: "File", size: 0, mode: 0o755, ...fields });
  header.encode();
  return Buffer.concat([header.block, Buffer.alloc(1024)]);
}
function zipClaiming(size: number) {
  const zip = Buffer.from(zipOf({ a: "x".repeat(1000) }));
  zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

it.each([
  ["..", () => zipOf({ "../a": "" }), "leads outside"],
  ["..\\", () => zipOf({ "a\\..\\..\\b": "" }), "leads outside"],
  ["an absolute path", () => tarOf({ path: "/a" }), "leads outside"],
  ["a zipped link", () => zipSync({ a: [Buffer.from("b"), { os: 3, attrs: 0o120777 << 16 }] }), "is a link"],
  ["a symbolic link", () => gzipSync(tarOf({ path: "a", type: "SymbolicLink", linkpath: "b" })), "is a link"],
  ["a hard link", () => tarOf({ path: "a", type: "Link", linkpath: "b" }), "is a link"],
  ["one name twice", () => zipOf({ "SKILL.md": "", "skill.md": "" }), "twice"],
  ["a huge stated size", () => zipClaiming(2 ** 31), "expands"],
  ["a false stated size", () => zipClaiming(10), "not a whole"],
  ["a huge gzip", () => gzipSync(Buffer.alloc(MAX_BYTES + 1), { level: 1 }), "expands"],
  ["its end missing", () => zipOf({ a: "text" }).subarray(0, 60), "not a whole"],
  ["a cut tar", () => tarOf({ path: "a", size: 5000 }), "not a whole"],
  ["no bytes", () => Buffer.alloc(0), "not a whole"],
  ["a web page", () => Buffer.from("<html>"), "not a whole"],
])("refuses an archive with %s", async (_, make, message) => {
  await expect(read(make())).rejects.toThrow(message);
});

it("unwraps a folder zipped on a Mac", async () => {
  const { tree, folder } = unwrap(
    await read(zipOf({ "s/SKILL.md": "a", ["s/설명.md".normalize("NFD")]: "b", "__MACOSX/s/._a": "" })),
  );
  expect([folder, ...tree.keys()]).toEqual(["s", "SKILL.md", "설명.md"]);
});

it("hashes a tree in the lock's order", async () => {
  const file = (path: string) => ({ path, type: "file", sha256: sha256("") });
  const rows = [file("SKILL.md"), { path: "a", type: "directory" }, file("a/b"), file("a.md")];
  expect(treeHash(await read(zipOf({ "a.md": "", "a/b": "", "SKILL.md": "" })))).toBe(
    `sha256:${sha256(JSON.stringify(rows))}`,
  );
});

it("admits no path that leaves its folder", () => {
  const name = fc.array(fc.constantFrom("..", ".", "/", "\\", "a", "C:")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(name, (text) => {
      let path = "";
      try {
        path = entryGuard()(text, "file", 0);
      } catch {}
      expect(path).not.toMatch(/^\/|\\|(^|\/)\.\.(\/|$)/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("reads a zip that records Unix modes", async () => {
  const entry = (mode: number) => [Buffer.from(""), { os: 3, attrs: mode << 16 }];
  const tree = await read(
    zipSync({ "SKILL.md": entry(0o100644), bin: entry(0o040755), "bin/run": entry(0o100755) }),
  );
  expect([...tree].map(([path, { executable }]) => [path, executable])).toEqual([
    ["SKILL.md", false],
    ["bin/run", true],
  ]);
});
