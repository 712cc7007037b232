import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { setup } from "../agent.fixture.js";
import { diskFiles } from "./disk.js";
import { parsePatch } from "./patch-format.js";
import { applyHunks } from "./patch-hunks.js";

const patch = (...lines) => ({ input: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });

describe("read and ls", () => {
  it("pages by lines and by size without losing or splitting anything", async () => {
    const { call, put } = setup();
    const text = Array.from({ length: 3000 }, (_, index) => `${index} 가나다라마바사아자차카타파하\n`).join(
      "",
    );
    put("long.txt", `\uFEFF${text}`);
    let all = "";
    for (let offset = "1"; offset; ) {
      const page = await call("read", { file_path: "long.txt", offset: Number(offset), limit: null });
      offset = /offset=(\d+)/.exec(page)?.[1];
      all += page.replace(/\n\[Lines .*\]$/, "");
    }
    expect(all).toBe(text);
    put("line.txt", "가".repeat(30_000));
    expect(await call("read", { path: "line.txt" })).toMatch(/^가{17066}\n\[Line 1 is cut/);
  });

  it("gives an image as an image, whatever it is called, and names the cause for other files", async () => {
    const { run, put } = setup();
    put("shot", Buffer.from("89504e470d0a1a0a00", "hex"));
    put("wide.txt", Buffer.from("\uFEFFhello", "utf16le"));
    expect((await run("read", { path: "shot" })).content[1]).toEqual({
      type: "image",
      mimeType: "image/png",
      data: "iVBORw0KGgoA",
    });
    await expect(run("read", { path: "wide.txt" })).rejects.toThrow("UTF-16");
    await expect(run("read", { path: "." })).rejects.toThrow("Use ls");
    await expect(run("read", { path: "none" })).rejects.toThrow("none does not exist");
  });

  it("lists a folder page by page", async () => {
    const { call, put } = setup();
    for (const name of ["b/x", "a", "c"]) put(name, "");
    expect(await call("ls", { limit: 2 })).toBe('a\nb/\n[1 more. Use after="b/" to continue.]');
    expect(await call("ls", { after: "b/" })).toBe("c");
  });
});

describe("write and edit", () => {
  it("writes exact bytes to private files, and keeps the mode of a file it replaces", async () => {
    const { call, get, path } = setup();
    expect(await call("write", { path: "a/b.md", content: "안녕 🦞" })).toBe(
      "Successfully wrote 11 bytes to a/b.md",
    );
    expect(get("a/b.md")).toBe("안녕 🦞");
    expect([statSync(path("a")).mode & 0o777, statSync(path("a/b.md")).mode & 0o777]).toEqual([0o700, 0o600]);
    chmodSync(path("a/b.md"), 0o755);
    await call("write", { path: "a/b.md", content: "" });
    expect(statSync(path("a/b.md")).mode & 0o777).toBe(0o755);
    expect(readdirSync(path("a"))).toEqual(["b.md"]);
  });

  it.each([
    ["NFD", "NFC"],
    ["NFC", "NFD"],
  ])("reaches a name stored in %s when asked in %s", async (stored, asked) => {
    const { call, put, get, path } = setup();
    const name = "문서/회의록.md";
    put(name.normalize(stored), "안건".normalize(stored));
    await call("edit", { path: name.normalize(asked), oldText: "안건".normalize(asked), newText: "one" });
    expect(await call("read", { path: name.normalize(asked) })).toBe("one");
    await call("write", { path: name.normalize(asked), content: "two" });
    expect(get(name.normalize(stored))).toBe("two");
    expect(readdirSync(path("."), { recursive: true })).toHaveLength(2);
  });

  it("keeps a BOM and CRLF, and takes the common spellings", async () => {
    const { call, put, get } = setup();
    put("a.txt", "\uFEFFone\r\ntwo\r\nthree\n");
    await call("edit", { file_path: "a.txt", old_string: "one\ntwo", new_string: "$&\n2" });
    expect(get("a.txt")).toBe("\uFEFF$&\r\n2\r\nthree\n");
  });

  it("changes nothing when an edit misses, is ambiguous, overlaps or would damage the encoding", async () => {
    const { call, put, get, path } = setup();
    put("a.txt", "aaa bcd");
    const edit = (...olds) =>
      call("edit", { path: "a.txt", edits: olds.map((oldText) => ({ oldText, newText: "" })) });
    await expect(edit("b", "z")).rejects.toThrow(/edits\[1\].*\naaa bcd/);
    await expect(edit("aa")).rejects.toThrow("more than once");
    await expect(edit("bc", "cd")).rejects.toThrow("overlap");
    expect(get("a.txt")).toBe("aaa bcd");
    put("a.txt", Buffer.from("62bec8b3e7", "hex"));
    await expect(edit("b")).rejects.toThrow("not UTF-8");
    expect(readFileSync(path("a.txt"), "hex")).toBe("62bec8b3e7");
  });

  it("loses no edit when several arrive at once", async () => {
    const { call, put, get } = setup();
    put("a.txt", "abc");
    await Promise.all([..."abc"].map((old) => call("edit", { path: "a.txt", oldText: old, newText: "x" })));
    expect(get("a.txt")).toBe("xxx");
  });

  it("does all its writing through the given port", async () => {
    const written = [];
    const files = { ...diskFiles, write: async (path) => written.push(path) };
    const { call, path } = setup({}, () => ({ files }));
    await call("write", { path: "new/a.txt", content: "x" });
    expect(written).toEqual([path("new/a.txt")]);
    expect(existsSync(path("new"))).toBe(false);
  });
});

describe("a daily note", () => {
  const NOTE = "memory/2026-03-01.md";
  const LINES = Array.from({ length: 40 }, (_, index) => `- 메모 ${index}\n`).join("");

  it("survives a write of one line, by any path", async () => {
    const { call, put, get, path } = setup();
    put(NOTE, LINES);
    symlinkSync(NOTE, path("today.md"));
    expect(await call("write", { path: NOTE, content: "- one" })).toContain("Appended");
    await call("write", { path: "today.md", content: "- two\n" });
    expect(get(NOTE)).toBe(`${LINES}- one\n- two\n`);
  });

  it("is not doubled by a write that repeats it", async () => {
    const { call, put, get } = setup();
    put(NOTE, LINES);
    await call("write", { path: NOTE, content: `# Today\n${LINES}- new\n` });
    expect(get(NOTE)).toBe(`# Today\n${LINES}- new\n`);
  });

  it.each([
    [[`*** Add File: ${NOTE}`, "+x"]],
    [[`*** Delete File: ${NOTE}`, `*** Add File: ${NOTE}`, "+x"]],
    [[`*** Update File: ${NOTE}`, "*** Move to: gone.md"]],
    [["*** Add File: x", "+x", "*** Update File: x", `*** Move to: ${NOTE}`]],
  ])("survives the patch %j", async (lines) => {
    const { call, put, get } = setup();
    put(NOTE, LINES);
    await expect(call("apply_patch", patch(...lines))).rejects.toThrow(NOTE);
    expect(get(NOTE)).toBe(LINES);
  });
});

describe("apply_patch", () => {
  it("adds, updates, moves and deletes", async () => {
    const { call, put, get, path } = setup();
    put("config.txt", "\uFEFF[a]\r\nport=1\r\n[b]\r\nport=1\r\nend\r\nend");
    put("target.txt", "stays");
    symlinkSync("target.txt", path("link"));
    const result = await call(
      "apply_patch",
      patch(
        ...[
          "*** Add File: notes/할일.md",
          "+배포 점검",
          "",
          "*** Update File: config.txt",
          "*** Move to: settings.txt",
        ],
        ...[
          "@@ [b]",
          "-port=1",
          "+port=2",
          "@@",
          "-end",
          "+last",
          "*** End of File",
          "*** Delete File: link",
        ],
      ),
    );
    expect(result.split("\n").slice(1)).toEqual(["A notes/할일.md", "M settings.txt", "D link"]);
    expect(get("notes/할일.md")).toBe("배포 점검\n");
    expect(get("settings.txt")).toBe("\uFEFF[a]\r\nport=1\r\n[b]\r\nport=2\r\nend\r\nlast");
    expect(readdirSync(path("."))).toEqual(["notes", "settings.txt", "target.txt"]);
  });

  it("changes nothing when a later part fails", async () => {
    const { call, put, path } = setup();
    put("a", "one\n");
    const added = ["*** Add File: b", "+x"];
    await expect(call("apply_patch", patch(...added, "*** Update File: a", "-two"))).rejects.toThrow(
      "Not found in a",
    );
    await expect(call("apply_patch", patch(...added, "stray"))).rejects.toThrow("Line 4");
    expect(readdirSync(path("."))).toEqual(["a"]);
  });

  it("turns any text into any other", () => {
    const line = fc.record({
      mark: fc.constantFrom(" ", "+", "-"),
      text: fc.constantFrom("", "a", " a", "@@", "+", "가"),
    });
    const property = fc.property(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n"),
      (lines, eol) => {
        const without = (mark) =>
          lines.flatMap((each) => (each.mark === mark ? [] : each.text + eol)).join("");
        const [{ hunks }] = parsePatch(
          patch("*** Update File: f", ...lines.map(({ mark, text }) => mark + text)).input,
        );
        expect(applyHunks({ text: without("+"), bom: false, eol }, hunks, "f").text).toBe(without("-"));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
