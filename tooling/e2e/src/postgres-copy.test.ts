import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { usePostgres } from "./support/postgres.js";
import { call, homeWithModel, newHome, script, WORKSPACE } from "./support/setup.js";
import {
  agentDatabase,
  assistant,
  mainSession,
  said,
  transcript,
  upstreamHome,
  user,
} from "./support/upstream.js";

const db = usePostgres("the tests of `storage copy`");
const SESSIONS = "agents/default/sessions";

const storedFiles = (home) =>
  Object.fromEntries(
    home
      .files()
      .filter((name) => /^(agents\/\w+\/)?(sessions|usage|records|keys)\/[^.]+\.jsonl?$/.test(name))
      .map((name) => [name, home.read(name)]),
  );

describe.skipIf(db.skipped)("storage copy", () => {
  it("gives the same files after going to PostgreSQL and back, and carries what happened there", async () => {
    const { url } = await db.storage();
    const answer = script(call("write", { path: "메모.md", content: "글" }), "썼습니다 \0 \ud83d");
    const { home } = await homeWithModel(answer, { storage: { url } });
    home.write("sent.txt", "첨부");
    await home.json("agent", "-m", "써 줘", "--attach", home.path("sent.txt"));
    const { pins } = await home.json("pin", "add", "존댓말");
    const header = '{"type":"session","version":3,"id":"edited"}';
    home.write(`${SESSIONS}/edited.jsonl`, `\ufeff${header}\r\n\r\nnot JSON\r\n`);
    const before = storedFiles(home);

    expect(await home.json("storage", "copy", "files", "postgres")).toMatchObject({
      sessions: 2,
      usage: 2,
      verified: true,
    });
    const elsewhere = newHome();
    await elsewhere.json("storage", "copy", url, "files");
    expect(storedFiles(elsewhere)).toEqual(before);

    await home.json("config", "set", "storage.kind", "postgres");
    const [transcript] = Object.keys(before).filter(
      (name) => name.startsWith(SESSIONS) && !name.includes("edited"),
    );
    expect((await home.run("sessions", "export", "main")).stdout).toBe(before[transcript]);
    await home.json("sessions", "export", "main", "-o", home.path("out"));
    expect(home.files("out.attachments").map(home.read)).toEqual(["첨부"]);
    expect(elsewhere.files("agents/default/attachments").map(elsewhere.read)).toEqual(["첨부"]);
    expect((await home.json("sessions", "repair")).repaired).toHaveLength(1);
    await home.json("undo");
    expect(home.exists(`${WORKSPACE}/메모.md`)).toBe(false);
    await home.json("pin", "remove", pins[0].id);
    await home.json("agent", "-m", "그 다음");
    expect(storedFiles(home)).toEqual(before);

    const refused = await home.run("storage", "copy", "postgres", "files");
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringMatching(/default\/edited.*--replace/s)]);
    expect(storedFiles(home)).toEqual(before);
    await home.json("storage", "copy", "postgres", "files", "--replace");
    expect(home.read(transcript).slice(before[transcript].length)).toContain("그 다음");
    expect(home.files("trash").map(home.read).join()).toContain("존댓말");
    await home.json("config", "set", "storage.kind", "files");
    expect((await home.json("pin", "list")).pins).toEqual([]);
  });

  it("is all that loads the driver while the storage is files", async () => {
    const home = newHome({ storage: { url: (await db.storage()).url } });
    const loadsDriver = async (...args) => {
      const folder = join(home.dir, args[0]);
      expect((await home.start(args, { env: { NODE_V8_COVERAGE: folder } }).done).code).toBe(0);
      const scripts = readdirSync(folder).flatMap(
        (name) => JSON.parse(readFileSync(join(folder, name), "utf8")).result,
      );
      return scripts.some(
        ({ url }) => url.startsWith("file:") && readFileSync(new URL(url), "utf8").includes("SCRAM-SHA-256"),
      );
    };
    expect(await loadsDriver("agent", "-m", "hi")).toBe(false);
    expect(await loadsDriver("storage", "copy", "files", "postgres")).toBe(true);
  });

  it("refuses while a gateway runs, and carries an interrupted turn", async () => {
    const storage = await db.storage();
    const { home, model } = await homeWithModel(script({ hang: true }));
    const turn = home.start(["agent", "-m", "cut short"]);
    await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(1);
    turn.child.kill("SIGKILL");
    await turn.done;
    await home.json("storage", "copy", "files", storage.url);
    rmSync(home.path(SESSIONS), { recursive: true });

    home.write("openclaw.json", { ...model.config(), storage });
    await home.gateway();
    await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(2);
    expect((await newHome().run("storage", "copy", storage.url, "files")).stderr).toContain(
      "in use by a gateway",
    );
  });
});

it("never lets files stand in for a database that cannot be used, nor shows its password", async () => {
  const home = newHome({
    storage: { kind: "postgres", url: "postgres://me:hunter22@${".concat("DB_HOST}/claw") },
  });
  expect((await home.run("agent", "-m", "hi")).stderr).toContain("DB_HOST, which is not set");
  expect((await home.run("gateway", "--port", "0")).code).toBe(78);
  expect((await home.run("config", "get", "storage")).stdout).toMatch(/^(?!.*hunter22).*REDACTED/s);
  expect(home.files().filter((name) => name.endsWith(".jsonl"))).toEqual([]);
});

it.skipIf(db.skipped)(
  "migrates OpenClaw's sessions into the database, which a backup says it leaves out",
  async () => {
    const { home, model } = await upstreamHome(undefined, mainSession([user("하나"), assistant("둘")]), {
      storage: await db.storage(),
    });
    agentDatabase(home.path(), "main", [
      { key: "agent:main:other", id: "s2", rows: transcript("s2", [user("셋")]) },
    ]);
    expect(await home.json("migrate")).toMatchObject({ sessions: 2, entries: 3 });
    await home.json("agent", "-m", "next");
    expect(said(model.requests[0])).toEqual(["하나", "둘", "next"]);
    expect((await home.json("backup", "create")).leftOut).toContainEqual({
      path: "PostgreSQL",
      reason: expect.stringContaining("pg_dump"),
    });
  },
);
