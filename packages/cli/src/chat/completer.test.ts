import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { complete } from "./completer.js";

const dir = mkdtempSync(join(tmpdir(), "completer-"));
mkdirSync(join(dir, "notes"));
for (const name of ["회의 기록.md", ".hidden", "bad\u202Ename"]) writeFileSync(join(dir, "notes", name), "");
afterAll(() => rmSync(dir, { recursive: true }));

it.each([
  ["/st", ["/status ", "/stop "], "/st"],
  ["/att", ["/attach "], "/att"],
  ["read no", ["notes/"], "no"],
  ["read notes/", ["회의\\ 기록.md"], ""],
  ["read notes/.", [".hidden"], "."],
  [`/attach ${dir}/notes/회의 기`, ["회의 기록.md"], "회의 기"],
  ["read missing/", [], ""],
  ["read ", [], ""],
])("completes %#", async (line, found, replaced) => {
  const sources = { commands: async () => ["stop", "status"], folder: async () => dir };
  expect(await complete(line, sources)).toEqual([found, replaced]);
});
