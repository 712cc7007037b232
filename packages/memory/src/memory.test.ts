import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { OWNER } from "@openclaw/core";
import { callContext, memoryRecords } from "@openclaw/core/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { memory } from "./extension.js";
import { chunksOf, textOfChunk } from "./search/chunks.js";

function setup(notes = {}) {
  const root = mkdtempSync(join(tmpdir(), "memory-"));
  const reads = [];
  const append = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    appendFileSync(join(root, name), text);
  };
  const read = async (name) => {
    reads.push(name);
    const path = join(root, name);
    return existsSync(path) ? { path, text: readFileSync(path, "utf8") } : undefined;
  };
  for (const [name, text] of Object.entries(notes)) append(name, text);
  const extension = memory({ agentId: "default", files: { root, read, append }, cache: memoryRecords() });
  onTestFinished(async () => {
    await extension.stop();
    rmSync(root, { recursive: true });
  });
  const use = async (name, args, context = callContext()) => {
    const tool = extension.tools(context).find((one) => one.name === name);
    return (await tool.run(tool.parse(args), context)).details;
  };
  const find = async (query) =>
    (await use("memory_search", { query })).results.map(({ citation }) => citation);
  return { root, reads, append, extension, use, find };
}

it.each([
  ["다음 주 회의는 부산에서 열린다", ["회의", "부산", "회의를", "다음주회의", "회의".normalize("NFD")]],
  ["데이터베이스를 PostgreSQL로 옮겼다".normalize("NFD"), ["데이터베이스", "postgresql"]],
  ["차를 샀다", ["차", "차는"]],
  ["明日は図書館で勉強する", ["図書館"]],
  ["We deployed twice", ["deploying", "March 5, 2026", "3월 5일", "2026-03-05"]],
])("finds %s", async (text, queries) => {
  const { find } = setup({ "memory/2026-03-05.md": `\n${text}`, "MEMORY.md": "다른 내용 other" });
  for (const query of queries) expect(await find(query), query).toEqual(["memory/2026-03-05.md#L2-L2"]);
});

it("sees each change at once, and reads only the note that changed", async () => {
  const { root, reads, append, find } = setup({ "memory/a.md": "apple", "memory/b.md": "pear" });
  await find("apple");
  reads.length = 0;
  append("memory/new/c.md", "plum");
  expect(await find("plum")).toHaveLength(1);
  append("memory/new/c.md", " fig");
  expect(await find("fig")).toHaveLength(1);
  rmSync(join(root, "memory/a.md"));
  expect(await find("apple")).toEqual([]);
  expect(reads).toEqual(["memory/new/c.md", "memory/new/c.md"]);
});

it("appends to the note of the user's day, and reads only notes", async () => {
  const path = "memory/2026-03-06.md";
  const { use } = setup({ [path]: "old\n".repeat(40), "SOUL.md": "soul" });
  const now = () => new Date("2026-03-05T16:00Z");
  await use("memory_save", { text: "new" }, callContext({ timeZone: "Asia/Seoul", now }));
  expect((await use("memory_get", { path })).text).toBe(`${"old\n".repeat(40)}new`);
  expect(await use("memory_get", { path, from: 2, lines: 3 })).toMatchObject({ lines: 3, nextFrom: 5 });
  expect((await use("memory_get", { path: "memory/../SOUL.md" })).code).toBe("MEMORY_PATH_NOT_ALLOWED");
  expect((await use("memory_get", { path: "MEMORY.md" })).status).toBe("not_found");
});

it.each([{ chat: "group" }, { sender: "guest" }])("gives %o nothing", (change) => {
  const { extension } = setup();
  const context = callContext({ origin: { ...OWNER, ...change } });
  expect(extension.tools(context)).toEqual([]);
  expect(extension.policy({ name: "memory_get" }, context).kind).toBe("deny");
});

it("keeps its tools short", () => {
  const tools = setup().extension.tools(callContext());
  expect(JSON.stringify(tools, (key, value) => (key === "effects" ? undefined : value)).length).toBeLessThan(
    900,
  );
});

it("loses no line between chunks", () => {
  const property = fc.property(fc.array(fc.string({ maxLength: 300, size: "max" })), (texts) => {
    const lines = texts.map((text, number) => ({ text, number }));
    const all = chunksOf("a", "memory", lines).map(textOfChunk).join("\n");
    return texts.every((text) => all.includes(text.trim()));
  });
  fc.assert(property, { seed: 1 });
});
