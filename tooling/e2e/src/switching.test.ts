import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, rmSync, statSync, truncateSync, watch } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, script, textOf } from "./support/setup.js";
import {
  agentDatabase,
  assistant,
  cronJob,
  hashes,
  mainSession,
  OLD_PLACE,
  said,
  stateDatabase,
  transcript,
  upstreamHome,
  user,
  watchFiles,
  writeFiles,
  zstd,
} from "./support/upstream.js";

const TRANSCRIPT = "agents/main/sessions/s1.jsonl";
const skill = (name) => `---\nname: ${name}\ndescription: Does ${name}.\n---\n`;
const session = (id, entries, key = "agent:main:main") => ({ key, id, rows: transcript(id, entries, 4) });
const failure = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

describe("a JSONL directory", () => {
  it("goes on with its conversation, workspace, skills, key and approvals, and only appends", async () => {
    const sidecar = transcript("s0", [user("옛 대화")]).join("\n");
    const { home, model } = await upstreamHome(undefined, {
      ...mainSession([
        user("summarised"),
        { ...user("kept"), id: "kept" },
        assistant("abandoned"),
        { ...assistant("chosen"), parentId: "kept" },
        { type: "compaction", summary: "지난 이야기", firstKeptEntryId: "kept" },
      ]),
      "agents/main/sessions/s1.checkpoint.c1.jsonl": sidecar,
      "agents/main/sessions/s1.trajectory.jsonl": '{"traceSchema":1}\n',
      "agents/main/sessions/s0.jsonl.deleted.2026-02-01T09-00-00.000Z.abc123.zst": zstd(sidecar),
      "agents/main/agent/auth-profiles.json": {
        profiles: { "mock:default": { provider: "mock", key: "stored-key" } },
      },
      "exec-approvals.json": { version: 1, agents: { main: { security: "allowlist", ask: "off" } } },
      "workspace/BOOTSTRAP.md": "Ask who you are.",
      "workspace/.openclaw/workspace-state.json": { version: 1, setupCompletedAt: "2026-02-01T09:00:00Z" },
      "workspace/skills/near/SKILL.md": skill("near"),
      "skills/managed/SKILL.md": skill("managed"),
    });
    home.write("openclaw.json", home.read("openclaw.json").replace('"apiKey":"test-key",', ""));
    const keys = new Set();
    const next = script(call("exec", { command: "touch ran" }));
    model.answer = (_body, _count, { headers }) => keys.add(headers.authorization) && next();
    const [unchanged, original] = [watchFiles(home.path()), home.read(TRANSCRIPT)];

    await home.json("agent", "-m", "next");
    expect(said(model.requests[0])).toEqual([expect.stringMatching(/지난 이야기\s+kept$/), "chosen", "next"]);
    const system = textOf(model.requests[0].messages[0]);
    for (const part of ["해적처럼", "Does near.", "Does managed."]) expect(system).toContain(part);
    expect(system).not.toContain("Ask who you are.");
    expect([...keys]).toEqual(["Bearer stored-key"]);
    expect(home.exists("workspace/ran")).toBe(false);

    expect((await home.json("sessions")).sessions).toMatchObject([
      { key: "agent:main:main", sessionId: "s1" },
    ]);
    expect((await home.run("sessions", "show", "s0")).stdout).toContain("옛 대화");
    expect((await home.run("status")).stdout).toContain(
      `the config says ${OLD_PLACE}/workspace, which does not exist`,
    );
    unchanged(TRANSCRIPT);
    expect(home.read(TRANSCRIPT).startsWith(original)).toBe(true);
  });

  it("keeps the half of a line that a transcript ends in, says so, and goes on", async () => {
    const { home, model } = await upstreamHome(
      undefined,
      mainSession([user("하나"), assistant("둘"), user("잘린 말")]),
    );
    const whole = readFileSync(home.path(TRANSCRIPT));
    const cut = whole.subarray(0, whole.lastIndexOf("말") + 1);
    home.write(TRANSCRIPT, cut);
    const { stderr } = await home.run("agent", "-m", "next");
    const aside = /cut short.*set aside in (\S+)\./.exec(stderr)[1];
    expect(readFileSync(aside)).toEqual(cut.subarray(cut.lastIndexOf("\n") + 1));
    expect(said(model.requests[0])).toEqual(["하나", "둘", "next"]);
  });

  it("runs none of its jobs and heartbeats until each is agreed to", async () => {
    const { home } = await upstreamHome(
      undefined,
      {
        ...mainSession([user("hi")]),
        "cron/jobs.json": { version: 1, jobs: [cronJob("job-1")] },
        "workspace/HEARTBEAT.md": "- Check the mail",
      },
      { defaults: { heartbeat: { every: "30m" } } },
    );
    expect(await home.run("cron", "list")).toMatchObject({
      stdout: expect.stringContaining("1 paused"),
      stderr: expect.stringContaining("jobs.json. See `openclaw migrate"),
    });
    expect(await home.json("migrate")).toMatchObject({
      sessions: 0,
      jobs: 1,
      paused: [
        { id: "job-1", estimate: expect.stringMatching(/About 30 paid runs.*\$0\.\d*[1-9]/) },
        { id: "heartbeat-main", estimate: expect.stringContaining("1440 paid runs") },
      ],
    });
    await home.json("cron", "enable", "job-1");
    expect(await home.json("migrate")).toMatchObject({ jobs: 0 });
    expect((await home.json("cron", "list")).jobs).toMatchObject([{ id: "job-1", enabled: true }]);
  });
});

describe("a SQLite directory", () => {
  it("says what to run, migrates, and goes on with both agents", async () => {
    const { home, model } = await upstreamHome(
      script(call("exec", { command: "touch ran" })),
      { "workspace/BOOTSTRAP.md": "Ask who you are.", "agents/work/workspace/SOUL.md": "Work." },
      { defaults: { heartbeat: { every: "1h" } } },
    );
    const main = session("s1", [
      user("before /new"),
      { type: "reset" },
      user("하나"),
      assistant("in the WAL"),
    ]);
    main.rows[3] = zstd(main.rows[3]);
    agentDatabase(home.path(), "main", [{ ...main, rows: main.rows.slice(0, -1) }], { pending: [main] });
    agentDatabase(home.path(), "work", [session("s2", [user("일"), assistant("네")], "agent:work:main")]);
    stateDatabase(home.path(), {
      jobs: [cronJob("job-1")],
      setUp: [`${OLD_PLACE}/workspace`],
      approvals: { version: 1, defaults: { security: "allowlist", ask: "off" } },
    });
    const [unchanged, before] = [watchFiles(home.path()), hashes(home.path())];

    const expected = {
      ok: true,
      sessions: 2,
      entries: 6,
      jobs: 1,
      skipped: [],
      paused: [{ id: "job-1" }, { id: "heartbeat-main" }],
    };
    expect(await home.json("migrate", "--dry-run")).toMatchObject(expected);
    expect(hashes(home.path())).toEqual(before);
    expect(await home.run("agent", "-m", "too early")).toMatchObject(failure("openclaw migrate --dry-run"));
    expect(await home.run("rehearse", "-m", "too")).toMatchObject(failure("openclaw migrate --dry-run"));
    expect(await home.run("gateway", "--port", "0")).toMatchObject(failure("openclaw migrate --dry-run"));
    expect((await home.run("sessions")).stderr).toContain("Not carried over yet");
    expect((await home.run("backup", "create")).stdout).toContain("not migrated, so this backup lacks them");

    expect(await home.json("migrate")).toMatchObject(expected);
    expect(await home.run("agent", "-m", "next")).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining("migrate"),
    });
    await home.json("agent", "--agent", "work", "-m", "next");
    expect([0, 2].map((index) => said(model.requests[index]))).toEqual([
      ["하나", "in the WAL", "next"],
      ["일", "네", "next"],
    ]);
    expect(JSON.stringify(model.requests)).not.toContain("Ask who you are.");
    expect(home.exists("workspace/ran")).toBe(false);
    expect(await home.json("migrate")).toMatchObject({ sessions: 0, entries: 0, jobs: 0, unchanged: 2 });
    unchanged();
  });

  it("resumes after kill -9", async () => {
    const { home } = await upstreamHome(undefined, { "agents/main/sessions/.keep": "" });
    const sessions = Array.from({ length: 60 }, (_, n) =>
      session(`s${n}`, [user(`${n}`), assistant("가".repeat(20_000))], `agent:main:k${n}`),
    );
    agentDatabase(home.path(), "main", sessions);
    const unchanged = watchFiles(home.path());
    const watcher = watch(home.path("agents/main/sessions"));
    const { child, done } = home.start(["migrate"], { env: { TMPDIR: home.dir } });
    await once(watcher, "change");
    child.kill("SIGKILL");
    watcher.close();
    expect((await done).code).toBeNull();

    expect(await home.run("agent", "-m", "too early")).toMatchObject(failure("did not finish"));
    const { sessions: added, unchanged: earlier } = await home.json("migrate");
    expect(added + earlier).toBe(sessions.length);
    for (const { id, rows } of sessions)
      expect(home.read(`agents/main/sessions/${id}.jsonl`).trimEnd().split("\n").slice(1)).toEqual(
        rows.slice(1),
      );
    unchanged();
  });

  it("names a truncated database, and runs no turn without the exec approvals in it", async () => {
    const { home } = await upstreamHome();
    agentDatabase(home.path(), "main", [session("s1", [user("하나")])]);
    const state = stateDatabase(home.path());
    truncateSync(state, statSync(state).size - 4096);
    const unchanged = watchFiles(home.path());
    const { code, stdout } = await home.run("migrate");
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining(`${state}\n    The database is truncated or damaged`),
    ]);
    expect(await home.run("agent", "-m", "hi")).toMatchObject(failure("holds your exec approvals"));
    unchanged();
    renameSync(state, join(home.dir, "aside"));
    expect(await home.json("migrate")).toMatchObject({ unchanged: 1 });
    await home.json("agent", "-m", "hi");
  });
});

it("explains a read-only directory, calls no model, and can migrate out of it", async () => {
  const { home, model } = await upstreamHome(undefined, mainSession([user("하나"), assistant("둘")]));
  const run = (args, env) => home.start(args, { obeyModes: true, env }).done;
  const chmod = (mode) => execFileSync("chmod", ["-R", mode, home.path()]);
  const refusal = {
    code: 1,
    stderr: expect.stringMatching(/Cannot use \S+\.openclaw\S*: permission is denied/),
  };
  onTestFinished(() => chmod("u+w"));
  chmod("a-w");
  expect(await run(["agent", "-m", "next"])).toMatchObject(refusal);
  expect((await run(["sessions", "show", "main"])).stdout).toContain("하나");

  chmod("u+w");
  agentDatabase(home.path(), "main", [], { pending: [session("s2", [user("셋")], "agent:main:other")] });
  chmod("a-w");
  const before = hashes(home.path());
  expect(await run(["migrate"])).toMatchObject(refusal);
  const elsewhere = { OPENCLAW_STATE_DIR: join(home.dir, "elsewhere") };
  expect((await run(["migrate", "--from", home.path()], elsewhere)).stdout).toContain(
    "Sessions: 2, with 3 entries",
  );
  expect(await run(["agent", "-m", "next"], elsewhere)).toMatchObject({ code: 0 });
  expect(model.requests.map(said)).toEqual([["하나", "둘", "next"]]);
  expect(hashes(home.path())).toEqual(before);
});

it.each(["clawdbot", "moltbot"])("moves in from ~/.%s, and leaves it as it was", async (name) => {
  const { home, model } = await upstreamHome(undefined, mainSession([user("하나"), assistant("둘")]));
  const former = join(home.dir, `.${name}`);
  const config = `// My settings\n${home.read("openclaw.json").replace(OLD_PLACE, `~/.${name}`)}`;
  rmSync(home.path("openclaw.json"));
  renameSync(home.path(), former);
  writeFiles(former, { [`${name}.json`]: config });
  const before = hashes(former);

  expect(await home.run("agent", "-m", "too early")).toMatchObject(failure(`Your data is in ${former}`));
  expect((await home.run("doctor", "--offline")).stdout).toContain(`Your data is in ${former}`);
  expect(home.exists()).toBe(false);
  expect(await home.json("migrate")).toMatchObject({ from: former, sessions: 1, entries: 2, files: 1 });
  model.answer = script(call("write", { path: "new.md", content: "x" }));
  await home.json("agent", "-m", "next");
  expect(said(model.requests[0])).toEqual(["하나", "둘", "next"]);
  expect(textOf(model.requests[0].messages[0])).toContain("해적처럼");
  expect([home.exists("workspace/new.md"), home.read("openclaw.json").split("\n")[0]]).toEqual([
    true,
    "// My settings",
  ]);
  expect(hashes(former)).toEqual(before);
});

describe("while OpenClaw runs", () => {
  function livingProcess() {
    const child = spawn("sleep", ["60"]);
    onTestFinished(() => child.kill());
    return { pid: child.pid, end: () => child.kill() && once(child, "exit") };
  }

  it("writes nothing until its gateway has ended, and still reads", async () => {
    const { home } = await upstreamHome(undefined, mainSession([user("하나")]));
    const { pid, end } = livingProcess();
    const lock = `openclaw-${process.getuid()}/gateway.1a2b3c4d.lock`;
    home.env.TMPDIR = join(home.dir, "tmp");
    writeFiles(home.env.TMPDIR, { [lock]: { pid, configPath: home.path("openclaw.json") } });
    const before = hashes(home.path());
    const commands = [
      "agent -m hi",
      "gateway --port 0",
      "migrate",
      "pin add x",
      "config set cron.enabled false",
      "doctor --fix --offline",
    ];
    for (const result of await Promise.all(commands.map((line) => home.run(...line.split(" ")))))
      expect(result).toMatchObject(failure(`(pid ${pid}), so nothing was written`));
    expect(hashes(home.path())).toEqual(before);
    expect((await home.run("sessions", "show", "main")).stdout).toContain("하나");
    await end();
    await home.json("agent", "-m", "hi");
    expect(existsSync(join(home.env.TMPDIR, lock))).toBe(true);
  });

  it("does not migrate from a former home that it is serving", async () => {
    const { home } = await upstreamHome();
    const { pid } = livingProcess();
    const former = join(home.dir, ".clawdbot");
    const lock = { pid, configPath: join(former, "clawdbot.json") };
    writeFiles(former, { "clawdbot.json": {}, "gateway.1a2b3c4d.lock": lock });
    expect(await home.run("migrate", "--from", former)).toMatchObject(failure(`is using ${former}`));
  });

  it("stops writing when it starts beside our gateway, and tells a copied lock from a real one", async () => {
    const { home, model } = await upstreamHome(undefined, mainSession([user("하나")]));
    const { pid } = livingProcess();
    const lock = `tmp/openclaw-${process.getuid()}/gateway.state.lock`;
    home.write(lock, { pid, stateDir: OLD_PLACE });
    await home.gateway();
    home.write(`${TRANSCRIPT}.lock`, { pid });
    expect(await home.run("agent", "-m", "hi")).toMatchObject(failure("OpenClaw is writing to this session"));
    rmSync(home.path(`${TRANSCRIPT}.lock`));
    home.write(lock, { pid, stateDir: home.path() });
    expect(await home.run("agent", "-m", "hi")).toMatchObject(failure("OpenClaw's gateway is using"));
    expect(model.requests).toEqual([]);
  });
});
