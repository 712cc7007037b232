import { chmodSync, existsSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { driver, GROUP, setup } from "../agent.fixture.js";
import { builtinTools } from "../builtin.js";
import { execAllowlist } from "./allowlist.js";
import { invocationsOf } from "./parse-command.js";

const OFF = { mode: "off" };

async function agent(exec, patterns = ["ls", "/**/bin/cat", "echo", "printf", "test"], more = {}) {
  const made = setup({ sandbox: OFF, global: { exec }, ...more });
  const entries = patterns.map((pattern) => (typeof pattern === "string" ? { pattern } : pattern));
  await execAllowlist(made.options.approvals, "default").add(entries);
  return { ...made, kind: async (command, rest) => (await made.verdict("exec", { command, ...rest })).kind };
}

describe("exec modes", () => {
  it.each([
    [{}, "allow ask"],
    [{ mode: "full" }, "allow allow"],
    [{ mode: "ask" }, "allow ask"],
    [{ mode: "auto" }, "allow ask"],
    [{ mode: "allowlist" }, "allow deny"],
    [{ mode: "deny" }, "deny deny"],
    [{ security: "full", ask: "off" }, "allow allow"],
    [{ security: "allowlist", ask: "on-miss" }, "allow ask"],
    [{ security: "allowlist", ask: "off" }, "allow deny"],
    [{ mode: "full", ask: "always" }, "ask ask"],
    [{ mode: "full", security: "deny" }, "deny deny"],
    [{ mode: "full", host: "node" }, "deny deny"],
  ])("%j gives %s for a listed and an unlisted program", async (exec, expected) => {
    const { kind } = await agent(exec);
    expect(`${await kind("ls")} ${await kind("date")}`).toBe(expected);
  });

  it("takes the strictest of global, agent and OpenClaw's file", async () => {
    expect(await (await agent({ mode: "ask" }, [], { agent: { exec: { mode: "full" } } })).kind("date")).toBe(
      "ask",
    );
    const { kind, put, verdict } = await agent({ mode: "full" }, []);
    const file = "~/.openclaw/exec-approvals.json";
    const agents = { main: { ask: "on-miss", allowlist: [{ pattern: "/**/date", lastUsedAt: 1 }] } };
    put(file, `\uFEFF${JSON.stringify({ version: 1, defaults: { security: "allowlist" }, agents })}\r\n`);
    expect([await kind("date"), await kind("ls")]).toEqual(["allow", "ask"]);
    put(file, "{");
    expect(await verdict("exec", { command: "date" })).toEqual({
      kind: "deny",
      reason: expect.stringContaining("exec-approvals.json is fixed"),
    });
  });

  it.each([
    [{}, undefined, "ask"],
    [{ sandbox: { mode: "all" } }, undefined, "deny"],
    [{ sandbox: { mode: "non-main" } }, undefined, "deny"],
    [{ sandbox: { network: false } }, undefined, "deny"],
    [{ global: { exec: { mode: "full", host: "sandbox" } } }, undefined, "deny"],
    [{ sandbox: OFF, global: { exec: { mode: "full" } } }, GROUP, "deny"],
  ])("with no sandbox, %j and %j give %s", async (config, origin, expected) => {
    const { verdict } = setup(config, (home) => ({ env: { PATH: home } }));
    expect((await verdict("exec", { command: "date" }, origin)).kind).toBe(expected);
  });
});

describe("the allowlist", () => {
  it.each([
    "ls -l 'a b' \"$HOME\" *.md ~/x",
    "ls | cat && echo ok; ls 2>&1 >/dev/null",
    "cd /tmp && ls",
    "echo '$(date) > x; date' # ; date",
    "'l's",
  ])("covers %s", async (command) => {
    expect(await (await agent({ mode: "allowlist" })).kind(command)).toBe("allow");
  });

  it("covers nothing that is chained, substituted or redirected", async () => {
    const { kind, put, path } = await agent({ mode: "allowlist" });
    put("ls", "");
    chmodSync(path("ls"), 0o755);
    const commands = [
      ...["ls; date", "ls && date", "ls | date", "ls & date", "ls\ndate", "ls $(date)", "ls `date`"],
      ...['ls "a$(date)"', "ls <(date)", "ls ${a:=$(date)}", "ls $((a[$(date)]))", "ls $[a]", "ls [$(date)]"],
      ...["ls > a", "ls >> a", "> a", "ls >&a", "cat < a", "cat <<E\n$(date)\nE", "ls {PATH}>/dev/null"],
      ...["PATH=. ls", "PATH=.; ls", "printf -v PATH .; ls", "test -v 'a[$(date)]'", "ls() { date; }; ls"],
      ...[
        "./ls",
        "l?",
        "{ls,date}",
        "$LS",
        "(date)",
        "ls 'open",
        "ls $\\\n(date)",
        "",
        "env ls",
        "time date",
      ],
    ];
    for (const command of commands) expect([command, await kind(command)]).toEqual([command, "deny"]);
    expect(await kind("ls", { env: { A: "1" } })).toBe("deny");
  });

  it("holds arguments to argPattern, before the shell can expand them", async () => {
    const { kind } = await agent({ mode: "allowlist" }, [{ pattern: "ls", argPattern: "^-l [^ ]+$" }]);
    const commands = ["ls -l a", "ls -R a", "ls -l *", "ls -l $A"];
    expect(await Promise.all(commands.map((command) => kind(command)))).toEqual([
      "allow",
      "deny",
      "deny",
      "deny",
    ]);
  });

  it("lets no generated line that it covers start another program or write a file", async () => {
    const { kind, call, path, put } = await agent({ mode: "allowlist" }, ["echo"]);
    put("x", "#!/bin/sh\n: > ran");
    chmodSync(path("x"), 0o755);
    const pieces = [
      "./x",
      "echo",
      "ran",
      " ",
      ..."$()`'\"\\;&|<>#{}[]!\n",
      "$(./x)",
      "`./x`",
      "; ./x",
      "> ran",
    ];
    const lines = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), {
      seed: 7,
      numRuns: 1500,
    });
    const commands = [...new Set(lines.map((line) => `echo ${line.join("")}`))].filter(invocationsOf);
    let ran = 0;
    for (const command of commands) {
      if ((await kind(command)) !== "allow") continue;
      await call("exec", { command });
      expect([command, existsSync(path("ran"))]).toEqual([command, false]);
      ran++;
    }
    expect(ran).toBeGreaterThan(50);
  });
});

describe("a question", () => {
  it("remembers a program for this agent, across a restart", async () => {
    const { verdict, options } = await agent({}, []);
    const asked = await verdict("exec", { command: "date -u" });
    expect(asked.question).toMatch(/full rights\?\ndate -u\n"Always" allows .*\/date\./);
    await asked.remember();
    const kind = async (agentId) =>
      (await driver(builtinTools({ ...options, agentId })).verdict("exec", { command: "date +%F" })).kind;
    expect([await kind("default"), await kind("second")]).toEqual(["allow", "ask"]);
  });

  it.each(["sh -c date", "date > a"])("remembers %s only as it stands", async (command) => {
    const { verdict, kind } = await agent({}, []);
    await (await verdict("exec", { command })).remember();
    expect(await kind(command)).toBe("allow");
    expect(await kind(command, { background: true })).toBe("ask");
    expect([await kind(`${command} b`), await kind(command, { workdir: "/" })]).toEqual(["ask", "ask"]);
  });

  it("shows what a terminal would hide", async () => {
    const { verdict } = await agent({}, []);
    const { question } = await verdict("exec", { command: "date #\r\x1b[Kls", env: { A: "1" } });
    expect(question).toContain("date #\\u{d}\\u{1b}[Kls\nWith: A=1");
  });
});
