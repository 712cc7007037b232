import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { diskWorkspace } from "./index.js";
import { tempDir } from "./temp.fixture.js";

it.each([
  ["SOUL.md", "\uFEFF한 줄\n두 줄"],
  ["SOUL.md", "한 줄\r\n두 줄"],
  ["soul.md", "한 줄\n두 줄"],
  ["Soul.MD", "한 줄\n두 줄".normalize("NFD")],
])("reads %s saved as %j, and makes no twin of it", async (name, text) => {
  const root = tempDir({ [name]: text });
  expect(await diskWorkspace(root).read("SOUL.md")).toEqual({ path: join(root, name), text: "한 줄\n두 줄" });
  expect(await diskWorkspace(root).create("SOUL.md", "template")).toBe(false);
  expect(readdirSync(root)).toEqual([name]);
});

it.each([
  [{ "SOUL.md": Buffer.from("\uFEFF한 줄", "utf16le") }, "UTF-8"],
  [{ "SOUL.md": Buffer.from([0xc7, 0xd1]) }, "UTF-8"],
  [{ "SOUL.md": "x".repeat(3_000_000) }, "2 MiB"],
  [{ "SOUL.md/inner": "" }, "not a regular file"],
])("names what is wrong with a file that it cannot use (%#)", async (files, cause) => {
  expect((await diskWorkspace(tempDir(files)).read("SOUL.md")).problem).toContain(cause);
});

it("refuses a link out of the workspace by naming the setting, and follows it once allowed", async () => {
  const dir = tempDir({ "common/USER.md": "shared", "ws/SOUL.md": "" });
  const root = join(dir, "ws");
  symlinkSync("../common/USER.md", join(root, "USER.md"));
  symlinkSync("../common", join(root, "memory"));
  symlinkSync("nowhere", join(root, "TOOLS.md"));
  expect((await diskWorkspace(root).read("USER.md")).problem).toContain("allowSymlinkTargets");
  expect((await diskWorkspace(root).read("TOOLS.md")).problem).toContain("does not exist");
  await expect(diskWorkspace(root).append("memory/new.md", "x")).rejects.toThrow("outside the workspace");
  expect((await diskWorkspace(root, [join(dir, "common")]).read("USER.md")).text).toBe("shared");
});

it("appends on a line of its own, making the folder if need be", async () => {
  const root = join(tempDir(), "new");
  for (const text of ["one", "two\n"]) await diskWorkspace(root).append("memory/day.md", text);
  expect(readFileSync(join(root, "memory/day.md"), "utf8")).toBe("one\ntwo\n");
});
