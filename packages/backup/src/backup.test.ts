import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { restoreBackup, verifyBackup, writeBackup } from "./index.js";

function setup(files) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "openclaw-backup-test-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const [root, output, target] = ["root", "b.tar.gz", "target"].map((name) => join(base, name));
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  const write = (options) =>
    writeBackup({ root, output, treat: () => "read", withSecrets: false, ...options });
  /** Changes the tar stream's text, and compresses it again. */
  const edit = (from, to) =>
    writeFileSync(
      output,
      gzipSync(Buffer.from(gunzipSync(readFileSync(output)).toString("latin1").replace(from, to), "latin1")),
    );
  return {
    base,
    root,
    output,
    target,
    write,
    edit,
    restored: (name) => readFileSync(join(target, name), "utf8"),
  };
}

it("restores any names and contents, and plain tar unpacks the same", async () => {
  const name = fc.array(fc.constantFrom("a", " ", "한", "한".normalize("NFD"), "😀", "#", "x".repeat(30)), {
    minLength: 1,
    maxLength: 7,
  });
  const path = fc.array(
    name.map((parts) => parts.join("")),
    { minLength: 1, maxLength: 3 },
  );
  const content = fc.constantFrom(0, 1, 511, 512, 513, 1_100_000).map((size) => "z".repeat(size));
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(
        path.map((parts) => `${parts.join("/")}.md`),
        content,
        { maxKeys: 4 },
      ),
      async (files) => {
        const { base, output, target, write, restored } = setup(files);
        await write();
        const { manifest } = await restoreBackup(output, target);
        execFileSync("tar", ["-xzf", output, "-C", base]);
        expect(manifest.files.map((file) => file.path).sort()).toEqual(Object.keys(files).sort());
        for (const [file, text] of Object.entries(files))
          expect([restored(file), readFileSync(join(base, "state", file), "utf8")]).toEqual([text, text]);
      },
    ),
    { seed: 9, numRuns: 15 },
  );
});

it("keeps links, empty folders and the right to execute, and makes everything private", async () => {
  const { root, output, target, write } = setup({ "run.sh": "echo", ".env": "KEY=1" });
  chmodSync(join(root, "run.sh"), 0o755);
  mkdirSync(join(root, "empty"));
  symlinkSync("run.sh", join(root, "link"));
  const { leftOut } = await write({ treat: (path) => (path === ".env" ? { leaveOut: "Secret." } : "read") });
  await restoreBackup(output, target);
  expect(leftOut).toEqual([{ path: ".env", reason: "Secret." }]);
  expect(readdirSync(target).sort()).toEqual(["empty", "link", "run.sh"]);
  expect(readlinkSync(join(target, "link"))).toBe("run.sh");
  expect([output, target, join(target, "run.sh")].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o600, 0o700, 0o700,
  ]);
});

it("holds logs and records as of one moment, and ends a log on a whole line", async () => {
  const { root, output, target, write, restored } = setup({
    gone: "",
    log: "1\n",
    partial: "1\n2",
    record: "old",
  });
  await write({
    treat: (path) => ({ record: "copy", gone: "read" })[path] ?? "log",
    onProgress(done) {
      if (done > 0) return;
      rmSync(join(root, "gone"));
      appendFileSync(join(root, "log"), "2\n");
      appendFileSync(join(root, "partial"), "2\n3\n");
      writeFileSync(join(root, "record"), "new");
    },
  });
  const { manifest } = await restoreBackup(output, target);
  expect(["log", "partial", "record"].map(restored)).toEqual(["1\n", "1\n22\n", "old"]);
  expect(manifest.leftOut).toEqual([{ path: "gone", reason: expect.stringContaining("deleted") }]);
});

it("notices an archive cut at any length, and leaves the target alone", async () => {
  const { base, root, output, write } = setup({ "a/b.md": "안녕".repeat(2000) });
  await write();
  const whole = readFileSync(output);
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
      writeFileSync(output, whole.subarray(0, length));
      await expect(restoreBackup(output, root, { replace: true })).rejects.toMatchObject({
        code: "backup_damaged",
      });
    }),
    { seed: 9, numRuns: 25, examples: [[0], [whole.length - 1]] },
  );
  expect(readdirSync(base).sort()).toEqual(["b.tar.gz", "root"]);
  expect(readFileSync(join(root, "a/b.md"), "utf8")).toHaveLength(4000);
});

it.each([
  ["changed content", "content", "CONTENT", "note.md is not as it was saved"],
  ["a newer format", '"format": 1', '"format": 2', "has format 2"],
  ["a link that would lie outside", '"path": "abclink"', '"path": "../link"', "leads out of it"],
])("refuses %s", async (_, from, to, message) => {
  const { base, root, output, target, write, edit } = setup({ "note.md": "content" });
  symlinkSync("note.md", join(root, "abclink"));
  await write();
  edit(from, to);
  await expect(verifyBackup(output)).rejects.toThrow(message);
  await expect(restoreBackup(output, target)).rejects.toThrow(message);
  expect(readdirSync(base).sort()).toEqual(["b.tar.gz", "root"]);
});

it("overwrites neither an archive nor a directory", async () => {
  const { root, output, write } = setup({ "note.md": "saved" });
  await write();
  await expect(write()).rejects.toMatchObject({ code: "backup_exists" });
  writeFileSync(join(root, "later.md"), "");
  await expect(restoreBackup(output, root)).rejects.toMatchObject({ code: "target_exists" });
  const { previous } = await restoreBackup(output, root, { replace: true });
  expect([root, previous].map((folder) => existsSync(join(folder, "later.md")))).toEqual([false, true]);
});
