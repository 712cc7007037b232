import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createAgent } from "@openclaw/core";
import {
  attachmentsSuite,
  ledgerSuite,
  recordsSuite,
  reply,
  scriptedModel,
  sessionStoreSuite,
} from "@openclaw/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fileStorage, linesBackwards, linesForwards, sessionUpkeep } from "./index.js";
import { collect, tempDir } from "./temp.fixture.js";

describe.each([
  ["sessions", sessionStoreSuite, (storage) => storage.sessions],
  ["records", recordsSuite, (storage) => storage.records("things", "a")],
  ["attachments", attachmentsSuite, (storage) => storage.attachments],
  ["ledger", ledgerSuite, (storage) => storage.ledger],
])("%s on disk", (_, suite, pick) => {
  for (const [name, check] of Object.entries(suite)) it(name, () => check(pick(fileStorage(tempDir()))));
});

const SESSION = { agentId: "default", sessionId: "s" };
const FILE = "agents/default/sessions/s.jsonl";

/** One turn, as a new process would take it. */
async function turn(dir, text, target = { sessionId: "s" }) {
  const model = scriptedModel([reply("ok")]);
  const { runtime } = createAgent({ model, store: fileStorage(dir).sessions });
  const result = await (await runtime.submit({ text, ...target })).done;
  await runtime.close();
  return { ...result, sent: JSON.stringify(model.requests) };
}

it("reads any file's lines alike in both directions", async () => {
  const path = join(tempDir(), "lines");
  const line = fc
    .tuple(fc.constantFrom("", "한", "a", "🦞"), fc.constantFrom(1, 2730, 8191, 8192, 50_000))
    .map(([text, count]) => text.repeat(count));
  const check = async (lines) => {
    writeFileSync(path, lines.join("\n"));
    const forwards = await collect(linesForwards(path));
    expect(forwards.map(({ text, ended }) => text + (ended ? "\n" : "")).join("")).toBe(lines.join("\n"));
    expect((await collect(linesBackwards(path))).reverse()).toMatchObject(forwards);
  };
  await fc.assert(fc.asyncProperty(fc.array(line, { maxLength: 5 }), check), { seed: 1, numRuns: 80 });
});

it("sets a torn last line aside, says so, and goes on", async () => {
  const dir = tempDir();
  await turn(dir, "first");
  const torn = Buffer.from('{"type":"message","text":"한').subarray(0, -1);
  appendFileSync(join(dir, FILE), torn);
  expect(await sessionUpkeep(dir).verify(SESSION)).toMatchObject([{ line: 7, reason: "not valid JSON" }]);
  const { notices, sent } = await turn(dir, "second");
  expect(sent).toContain("first");
  expect(readFileSync(/set aside in (.+)\.$/.exec(notices[0])[1])).toEqual(torn);
  expect(await sessionUpkeep(dir).verify(SESSION)).toEqual([]);
});

it("keeps a whole last line that an editor saved without its newline, with a BOM and CRLF", async () => {
  const dir = tempDir();
  await turn(dir, "first");
  writeFileSync(
    join(dir, FILE),
    `\uFEFF${readFileSync(join(dir, FILE), "utf8").trim().replaceAll("\n", "\r\n")}`,
  );
  expect(await turn(dir, "second")).toMatchObject({ notices: [], sent: expect.stringContaining("first") });
  expect(await sessionUpkeep(dir).verify(SESSION)).toEqual([]);
});

it("repairs damage in the middle and keeps the original", async () => {
  const dir = tempDir();
  for (const text of ["first", "second"]) await turn(dir, text);
  const damaged = readFileSync(join(dir, FILE), "utf8").split("\n").with(4, "\0\0\0").join("\n");
  writeFileSync(join(dir, FILE), damaged);
  expect(readFileSync(await sessionUpkeep(dir).repair(SESSION), "utf8")).toBe(damaged);
  expect(await turn(dir, "third")).toMatchObject({
    notices: [],
    sent: expect.stringMatching(/first.*second.*third/),
  });
});

it("takes over from a holder whose pid now belongs to another process", async () => {
  const dir = tempDir({ [`agents/default/locks/s.${process.ppid}-0x1.n`]: "", [FILE]: "" });
  expect(await fileStorage(dir).sessions.unfinished()).toEqual([SESSION]);
  expect((await turn(dir, "hi")).status).toBe("ok");
  expect(readdirSync(join(dir, "agents/default/locks"))).toEqual([]);
});

it("rebuilds deleted keys from the transcripts", async () => {
  const dir = tempDir();
  await turn(dir, "old", {});
  await turn(dir, "/new current", {});
  rmSync(join(dir, "agents/default/keys"), { recursive: true });
  const { sent } = await turn(dir, "again", {});
  expect([sent.includes("old"), sent.includes("current")]).toEqual([false, true]);
});

it("finds sessions through an older index whose paths are stale, and takes no sidecar for a session", async () => {
  const index = {
    "agent:a:main": { sessionId: "s", sessionFile: "/gone/agents/b/sessions/../s.jsonl" },
    "agent:a:odd": { sessionId: "../../b/sessions/x" },
  };
  const names = ["s.jsonl", "s.trajectory.jsonl", "s.checkpoint.1.jsonl", "t.jsonl.reset.2030"];
  const { sessions } = fileStorage(
    tempDir({
      "agents/a/sessions/sessions.json": JSON.stringify(index),
      "agents/b/sessions/x.jsonl": "{}\n",
      ...Object.fromEntries(names.map((name) => [`agents/a/sessions/${name}`, "{}\n"])),
    }),
  );
  expect(await sessions.list("a")).toMatchObject([{ sessionId: "s", key: "agent:a:main" }]);
  expect(await sessions.lookup("a", "agent:a:odd")).toBeUndefined();
});

it("follows no link into another agent's sessions", async () => {
  const dir = tempDir({ "agents/b/sessions/s.jsonl": "{}\n", "agents/a/sessions/other.jsonl": "" });
  symlinkSync(join(dir, "agents/b/sessions/s.jsonl"), join(dir, "agents/a/sessions/s.jsonl"));
  mkdirSync(join(dir, "agents/c"));
  symlinkSync(join(dir, "agents/b/sessions"), join(dir, "agents/c/sessions"));
  for (const agentId of ["a", "c"])
    await expect(turn(dir, "hi", { agentId, sessionId: "s" })).rejects.toThrow(/another agent/);
});

it("counts the rows on both sides of one that a full disk cut short", async () => {
  const row = { day: "2030-01-01", agentId: "a", input: 1, output: 0, cacheRead: 0, cacheWrite: 0, cost: 1 };
  const { ledger } = fileStorage(
    tempDir({ "agents/a/usage/2030-01-01.jsonl": `${JSON.stringify(row)}\n{"day":"20` }),
  );
  await ledger.record(row);
  expect((await ledger.totals("a", "2030-01")).cost).toBe(2);
});
