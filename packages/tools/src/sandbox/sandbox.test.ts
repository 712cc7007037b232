import { chmodSync, existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { GROUP, SECRETS, setup, temporaryFolder } from "../agent.fixture.js";
import { describeProtection, findSandbox } from "../on-demand.js";
import { serve } from "../server.fixture.js";
import { seatbeltArguments } from "./seatbelt.js";

const env = { PATH: process.env.PATH };
const sandbox = await findSandbox(env);
const available = sandbox?.sandbox === "bubblewrap";
if (!available) console.warn("The sandbox tests are skipped: bubblewrap is missing or cannot run here.");

it.runIf(process.env.CI === "true" && process.platform === "linux")("has bubblewrap in CI", () => {
  expect(available).toBe(true);
});

describe.runIf(available)("under bubblewrap", () => {
  const agent = (config, more = () => ({})) => setup(config, (home) => ({ env, ...more(home) }));

  it("a command runs unasked, writes the workspace and reads skills", async () => {
    const { call, verdict, get } = agent();
    const skill = "~/.openclaw/skills/weather/SKILL.md";
    expect(await verdict("exec", { command: "date" })).toEqual({ kind: "allow" });
    await call("exec", { command: `cat ${skill} > copy; echo x > ${skill}; echo $WEATHER_KEY >> copy` });
    expect([get("copy"), get(skill)]).toEqual(["forecastsunny\n", "forecast"]);
    expect(await call("exec", { command: "test -w /usr || echo sealed" })).toBe("sealed");
    expect(await call("exec", { command: "node -p 6*7" })).toBe("42");
    expect(await call("exec", { command: "test -t 0 && echo terminal", pty: true })).toBe("terminal");
  });

  it.each([
    ["the usual workspace", undefined],
    ["the home as workspace", (home) => ({ workspace: home })],
  ])("a command in %s reads no config, transcript, key or other workspace", async (_, more) => {
    const { call, path, get, put } = agent({}, more);
    put("mine", "MINE");
    symlinkSync(path("~/work/other"), path("link"));
    await call("exec", { command: "mv ~/work ~/moved; rm -rf ~/.openclaw/agents/second" });
    const output = await call("exec", { command: `cat mine link/* ~/moved/other/* ${SECRETS.join(" ")}` });
    expect(output).toContain("MINE");
    expect(output).not.toContain("SECRET");
    for (const secret of SECRETS) expect(get(secret)).toBe("SECRET");
  });

  it("a command finds a linked workspace and skill under the paths the model is told", async () => {
    const skills = (home) => async () => ({ folders: [join(home, ".openclaw/skills/linked")], env: {} });
    const { call, put, path } = agent({}, (home) => ({ skills: skills(home) }));
    put("~/dotfiles/skill/SKILL.md", "skill\n");
    put("note", "note");
    symlinkSync(path("~/dotfiles/skill"), path("~/.openclaw/skills/linked"));
    renameSync(path("."), path("~/dotfiles/workspace"));
    symlinkSync(path("~/dotfiles/workspace"), path("."));
    const command = `cat ~/.openclaw/skills/linked/SKILL.md ${path("note")}`;
    expect(await call("exec", { command })).toBe("skill\nnote");
  });

  it("a command has no capabilities and sees no outside process", async () => {
    const { call } = agent();
    expect(await call("exec", { command: "grep CapEff /proc/self/status" })).toMatch(/\s0+$/);
    expect(Number(await call("exec", { command: "ls -d /proc/[0-9]* | wc -l" }))).toBeLessThan(6);
  });

  it("the home shows only programs on PATH and folders the owner names", async () => {
    const config = { sandbox: { readable: ["~/books"] } };
    const { call, put, path } = agent(config, (home) => ({
      env: { PATH: `${home}/.local/bin:${env.PATH}` },
    }));
    put("~/.local/bin/hello", "#!/bin/sh\necho hello");
    chmodSync(path("~/.local/bin/hello"), 0o755);
    put("~/books/one", "chapter");
    put("~/.local/share/wallet", "SECRET");
    const output = await call("exec", {
      command: "hello; cat ~/books/one ~/.local/share/wallet 2>/dev/null; true",
    });
    expect(output).toMatch(/^hello\nchapter\n\[\S+ is not granted[^\n]+$/);
  });

  it("a group's command cannot touch the memory, even with the sandbox turned off", async () => {
    const { call, put, get } = agent({ sandbox: { mode: "off" } });
    for (const name of ["MEMORY.md", "memory/2026-01-01.md"]) put(name, "SECRET");
    put("plan.md", "PLAN");
    const command = "cat plan.md MEMORY.md memory/*; mv MEMORY.md a; mv memory b; cat a b/*; echo > memory/c";
    const output = await call("exec", { command }, GROUP);
    expect(output).toMatch(/PLAN[\s\S]*Read-only/);
    expect(output).not.toContain("SECRET");
    expect(get("MEMORY.md")).toBe("SECRET");
  });

  it.each([
    [{}, true],
    [{ network: false }, false],
    [{ mode: "all" }, false],
    [{ mode: "all", docker: { network: "bridge" } }, true],
  ])("with %j, the network is there: %s", async (settings, expected) => {
    const { port } = await serve((_, response) => response.end());
    const command = `: > /dev/tcp/127.0.0.1/${port} && echo connected`;
    expect((await agent({ sandbox: settings }).call("exec", { command })) === "connected").toBe(expected);
    expect(await describeProtection({ sandbox: settings }, { env })).toMatchObject({
      sandbox: "bubblewrap",
      execMode: "full",
      network: expected,
    });
  });

  it("an abort ends even a process that left the group", async () => {
    const { call, path } = agent();
    const abort = new AbortController();
    const command = "setsid flock held sh -c ': > started; sleep 30' & wait";
    const result = call("exec", { command }, { signal: abort.signal });
    await vi.waitFor(() => expect(existsSync(path("started"))).toBe(true), 10_000);
    abort.abort();
    expect(await result).toContain("was aborted");
    expect(await call("exec", { command: "flock -w 5 held echo free" })).toBe("free");
  });

  it("an injected executor puts another folder in place of the workspace", async () => {
    const standIn = temporaryFolder();
    const executor = { ...sandbox, start: (job) => sandbox.start({ ...job, network: false, standIn }) };
    const { call, path } = agent({}, () => ({ executor }));
    await call("exec", { command: "pwd > where" });
    expect(readFileSync(join(standIn, "where"), "utf8")).toBe(`${path(".")}\n`);
    expect(existsSync(path("where"))).toBe(false);
  });
});

it("says so when there is no sandbox", async () => {
  expect(await describeProtection({}, { env: {} })).toEqual({
    advice: "Install bubblewrap.",
    sandbox: "none",
    execMode: "ask",
    network: true,
    summary: "Commands run with no sandbox, after asking, unless on the allowlist.",
  });
  expect((await describeProtection({ sandbox: { mode: "all" } }, { env: {} })).execMode).toBe("deny");
});

it("keeps paths out of the macOS profile's text", () => {
  const [, profile, ...parameters] = seatbeltArguments(
    [{ path: '/a") (allow default', access: "none" }],
    false,
  );
  expect(profile).not.toMatch(/allow default|network/);
  expect(parameters).toEqual(["-D", 'P0=/a") (allow default']);
});

it.runIf(process.platform === "linux")("says how to get past AppArmor", async () => {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, "bwrap"),
    "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1",
    { mode: 0o700 },
  );
  const { advice } = await describeProtection({}, { env: { PATH: folder } });
  expect(advice).toMatch(
    new RegExp(`AppArmor.*"${folder}/bwrap" flags=\\(unconfined\\) { userns, }.*apparmor_parser -r`),
  );
});
