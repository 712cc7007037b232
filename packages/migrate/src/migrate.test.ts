import {
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryRecords, memoryStore } from "@openclaw/core/testing";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { linesOf, migrate } from "./index.js";
import { upstreamFiles } from "./layout/index.js";
import {
  agentDatabase,
  assistant,
  cronJob,
  hashes,
  stateDatabase,
  transcript,
  user,
  writeFiles,
  zstd,
} from "./upstream.fixture.js";

const MAIN = "agent:main:main";
/** From a real compressor: a user message of 5,000 times "압축된 줄 ". */
const PACKED = Buffer.from(
  "KLUv/aDHEQEAHQMAwkUVH6An6f7/0V/vKyTuWiNOI8SRJvbvF9ngvXr0MEkAjwPLsmFIPANxWDjFc+6dt9SWkGN8lSXnRchaSUQoSfkBtNRl1Pjp4DDq/AjGGzCMlXBeVWgrAQIA+YqImQssTe0B",
  "base64",
);

const chat = (id, ...texts) => ({ key: MAIN, id, rows: transcript(id, texts.map(user), 4) });

function tempDir() {
  const root = mkdtempSync(join(tmpdir(), "openclaw-migrate-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

function setup(from = tempDir(), to = from) {
  const tables = new Map();
  const storage = {
    sessions: memoryStore(),
    records(...name) {
      if (!tables.has(name.join())) tables.set(name.join(), memoryRecords());
      return tables.get(name.join());
    },
  };
  async function lines(sessionId) {
    const found = [];
    for await (const { text } of storage.sessions.read({ agentId: "main", sessionId })) found.push(text);
    return found;
  }
  return {
    from,
    to,
    storage,
    lines,
    texts: async (id) => (await lines(id)).flatMap((line) => JSON.parse(line).message?.content ?? []),
    run: (options) =>
      migrate({ from, to, storage, files: upstreamFiles(from), opensInPlace: from === to, ...options }),
  };
}

describe("from SQLite", () => {
  it("reads plain, compressed and pending rows, and writes nothing beside the database", async () => {
    const { from, run, texts, storage } = setup();
    const { rows } = chat("s1", "하나", "둘", "only in the WAL");
    const session = { key: MAIN, id: "s1", rows: [rows[0], rows[1], zstd(rows[2]), PACKED] };
    const path = agentDatabase(from, "main", [session], {
      pending: [{ ...session, rows: [...session.rows, rows[3]] }],
    });
    expect(readFileSync(path).includes("only in the WAL")).toBe(false);
    const before = hashes(from);

    expect(await run({ dryRun: true })).toMatchObject({ sessions: 1, entries: 4, skipped: [] });
    expect(await storage.sessions.list("main")).toEqual([]);
    expect(await run()).toMatchObject({ sessions: 1, entries: 4, skipped: [] });
    expect(await texts("s1")).toEqual(["하나", "둘", "압축된 줄 ".repeat(5000), "only in the WAL"]);
    expect(await storage.sessions.lookup("main", MAIN)).toBe("s1");
    expect(await run()).toMatchObject({ sessions: 0, entries: 0, unchanged: 1 });
    expect(hashes(from)).toEqual(before);
  });

  it("ends with the same lines wherever a run was cut off", async () => {
    const from = tempDir();
    const large = ["a", "b", "c"].map((letter) => letter.repeat(600_000));
    agentDatabase(from, "main", [chat("s1", ...large), { ...chat("s2", "hi"), key: "agent:main:other" }]);
    const whole = setup(from);
    await whole.run();
    for (const allowed of [0, 1, 2]) {
      const { run, storage, lines } = setup(from);
      let appends = 0;
      const acquire = async (...args) => {
        const writer = await storage.sessions.acquire(...args);
        const append = (batch) =>
          appends++ < allowed ? writer.append(batch) : Promise.reject(new Error("disk full"));
        return { ...writer, append };
      };
      await expect(
        run({ storage: { ...storage, sessions: { ...storage.sessions, acquire } } }),
      ).rejects.toThrow("disk full");
      await run();
      for (const id of ["s1", "s2"]) expect(await lines(id)).toEqual(await whole.lines(id));
    }
  });

  it("adds what OpenClaw wrote since, and keeps both when the session went on in both places", async () => {
    const { from, run, texts, storage } = setup();
    agentDatabase(from, "main", [chat("s1", "one")]);
    await run();
    agentDatabase(from, "main", [chat("s1", "one", "two")]);
    expect(await run()).toMatchObject({ sessions: 1, entries: 1 });

    const writer = await storage.sessions.acquire(
      { agentId: "main", sessionId: "s1" },
      new AbortController().signal,
    );
    await writer.append([JSON.stringify({ ...user("here"), id: "x", timestamp: new Date().toISOString() })]);
    await writer.release();
    agentDatabase(from, "main", [chat("s1", "one", "two", "there")]);
    expect((await run()).notes.join()).toContain("kept as s1-2");
    expect([await texts("s1"), await texts("s1-2")]).toEqual([
      ["one", "two", "here"],
      ["one", "two", "there"],
    ]);
    expect(await storage.sessions.lookup("main", MAIN)).toBe("s1");
  });

  it.each([22, 24])(
    "refuses schema version %i by name, and goes on with the other agents",
    async (version) => {
      const { from, run, texts } = setup();
      const path = agentDatabase(from, "a", [chat("s0", "unknown")], { version });
      agentDatabase(from, "main", [chat("s1", "known")]);
      expect(await run()).toMatchObject({
        sessions: 1,
        failed: [path],
        skipped: [{ path, reason: expect.stringContaining(`schema version ${version}`) }],
      });
      expect(await texts("s1")).toEqual(["known"]);
    },
  );

  it("reports a database cut at any length, and completes from a whole copy", async () => {
    const from = tempDir();
    const messages = ["a", "b", "c"].map((letter) => letter.repeat(9000));
    const path = agentDatabase(from, "main", [chat("s1", ...messages)]);
    const whole = readFileSync(path);
    const lengths = fc.oneof(
      fc.nat(whole.length - 1),
      fc.nat(whole.length / 4096 - 1).map((pages) => pages * 4096),
    );
    await fc.assert(
      fc.asyncProperty(lengths, async (length) => {
        const { run, texts } = setup(from);
        truncateSync(path, length);
        expect((await run()).skipped).toEqual([
          { path, reason: expect.stringContaining("truncated or damaged") },
        ]);
        expect(statSync(path).size).toBe(length);
        writeFileSync(path, whole);
        await run();
        expect(await texts("s1")).toEqual(messages);
      }),
      { seed: 9, numRuns: 25, examples: [[0]] },
    );
  });

  it("reports a WAL that is cut short, and carries over the transactions before the cut", async () => {
    const { from, run, texts } = setup();
    const path = agentDatabase(from, "main", [chat("s1", "one")], {
      pending: [chat("s1", "one", "two", "three")],
    });
    truncateSync(`${path}-wal`, statSync(`${path}-wal`).size - 100);
    expect((await run()).skipped).toEqual([
      { path: `${path}-wal`, reason: expect.stringContaining("cut short") },
    ]);
    expect(await texts("s1")).toEqual(["one", "two"]);
  });

  it("names the rows, tables, logins and settings that it leaves behind", async () => {
    const { from, run, texts } = setup();
    const session = { ...chat("s1", "one", "two"), entry: { providerOverride: "p", modelOverride: "m" } };
    session.rows.splice(2, 0, PACKED.subarray(0, 30));
    const profiles = { plain: { provider: "p", key: "sk-1" }, login: { provider: "q", type: "oauth" } };
    const sql = `CREATE TABLE boards (x); INSERT INTO boards VALUES (1); CREATE TABLE unused (x);
      CREATE TABLE auth_profile_store (store_json); INSERT INTO auth_profile_store VALUES ('${JSON.stringify({ profiles })}')`;
    agentDatabase(from, "main", [session], { sql });
    const { skipped, providerKeys } = await run();
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining("The login login"),
      expect.stringContaining("Entry 3 of session s1: it cannot be decompressed"),
      expect.stringContaining("/model p/m"),
      expect.stringMatching(/here: boards\.$/),
    ]);
    expect([providerKeys, await texts("s1")]).toEqual([1, ["one", "two"]]);
    expect(statSync(join(from, "agents/main/imported/auth-profiles.json")).mode & 0o077).toBe(0);
  });

  it("refuses a job that would gain tools or lose its condition", async () => {
    const { from, run } = setup();
    const payload = { kind: "agentTurn", message: "hi", toolsAllow: ["read"] };
    const webhook = { delivery: { mode: "webhook", to: "https://example.com" } };
    stateDatabase(from, {
      jobs: [cronJob("a"), cronJob("b", { payload }), cronJob("c", { trigger: {} }), cronJob("d", webhook)],
    });
    expect((await run()).jobs).toMatchObject([
      { id: "a", refusal: undefined, loss: undefined },
      { refusal: expect.stringContaining("only some tools") },
      { refusal: expect.stringContaining("condition") },
      { refusal: undefined, loss: expect.stringContaining("webhook") },
    ]);
  });
});

describe("from another directory", () => {
  it("copies files and sessions, but no sidecar, and overwrites nothing", async () => {
    const { from, to, run, texts, storage } = setup(tempDir(), tempDir());
    const rows = transcript("s1", [user("안녕"), assistant("네")]);
    writeFiles(from, {
      "sessions/sessions.json": { main: { sessionId: "s1", sessionFile: "C:\\old\\s1.jsonl" } },
      "sessions/s1.jsonl": `\uFEFF${rows.join("\r\n\r\n")}\r\n{"type":"mess`,
      "sessions/s1.trajectory.jsonl": "{}\n",
      "sessions/s0.jsonl.reset.2026-01-02T03-04-05.678Z": `${rows.join("\n")}\n`,
      "workspace/SOUL.md": "theirs",
      "workspace/USER.md": "theirs",
    });
    writeFiles(to, { "workspace/USER.md": "mine, and longer" });
    const before = hashes(from);
    expect(await run()).toMatchObject({
      sessions: 1,
      skipped: [{ path: join(from, "workspace/USER.md") }, { reason: expect.stringContaining("cut short") }],
    });
    expect(await texts("s1")).toEqual(["안녕", { type: "text", text: "네" }]);
    expect(await storage.sessions.lookup("main", MAIN)).toBe("s1");
    expect(Object.keys(hashes(to)).sort()).toEqual([
      "agents/main/sessions/s0.jsonl.reset.2026-01-02T03-04-05.678Z",
      "workspace/SOUL.md",
      "workspace/USER.md",
    ]);
    expect(readFileSync(join(to, "workspace/USER.md"), "utf8")).toBe("mine, and longer");
    expect(hashes(from)).toEqual(before);

    rmSync(join(to, "workspace/SOUL.md"));
    await run({ since: Date.now() + 1 });
    expect(existsSync(join(to, "workspace/SOUL.md"))).toBe(false);
  });

  it("carries transcripts over by id when their index is damaged", async () => {
    const { from, run, texts } = setup(tempDir(), tempDir());
    writeFiles(from, {
      "agents/main/sessions/sessions.json": '{"agent:main:main": {"sess',
      "agents/main/sessions/s1.jsonl": chat("s1", "one").rows.join("\n"),
    });
    expect((await run()).failed).toEqual([join(from, "agents/main/sessions/sessions.json")]);
    expect(await texts("s1")).toEqual(["one"]);
  });

  it("gives a key to the last used of the sessions that were begun by this runtime", async () => {
    const { from, run, storage } = setup(tempDir(), tempDir());
    for (const [id, day] of Object.entries({ a: 1, b: 3, c: 2 })) {
      const time = new Date(2026, 0, day);
      const lines = [
        { type: "session", id, openclaw: { format: 1, key: MAIN } },
        { ...user(id), id, timestamp: time },
      ];
      writeFiles(from, { [`sessions/${id}.jsonl`]: lines.map((line) => JSON.stringify(line)).join("\n") });
      utimesSync(join(from, `sessions/${id}.jsonl`), time, time);
    }
    expect(await run()).toMatchObject({ sessions: 3 });
    expect(await storage.sessions.lookup("main", MAIN)).toBe("b");
  });

  it("links the entries of a version 1 transcript", async () => {
    const { from, run, lines } = setup(tempDir(), tempDir());
    const rows = [
      { type: "session", id: "s1" },
      user("a"),
      user("b"),
      { type: "compaction", firstKeptEntryIndex: 2 },
    ];
    writeFiles(from, { "sessions/s1.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
    await run();
    const [header, a, b, compaction] = (await lines("s1")).map((line) => JSON.parse(line));
    expect([header.version, a.parentId, b.parentId, compaction.firstKeptEntryId]).toEqual([
      3,
      null,
      a.id,
      b.id,
    ]);
  });
});

it("splits any archive into its lines, compressed or not", async () => {
  const root = tempDir();
  const line = fc.tuple(fc.constantFrom("가", "😀", "x"), fc.integer({ min: 1, max: 40_000 }));
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 5 }), fc.boolean(), async (parts, packed) => {
      const lines = parts.map(([char, count]) => char.repeat(count));
      const path = join(root, packed ? "a.zst" : "a");
      writeFileSync(path, packed ? zstd(lines.join("\n")) : lines.join("\n"));
      const read = [];
      for await (const text of linesOf(path)) read.push(text);
      expect(read).toEqual(lines);
    }),
    { seed: 9, numRuns: 20 },
  );
});
