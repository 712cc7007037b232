import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BIN } from "@openclaw/e2e/home";
import { call, modelServer, script, textOf } from "@openclaw/e2e/model-server";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";

const NODE = process.env.WINDOWS_NODE;
const windowsPath = (path) => `Z:${path.replaceAll("/", "\\")}`;

describe.runIf(NODE)("on Windows' own Node, under Wine", async () => {
  const folder = mkdtempSync(join(tmpdir(), "openclaw-wine-"));
  const at = (name) => join(folder, "사용자 home", name);
  const inWorkspace = (name) => at(`.openclaw/agents/default/workspace/${name}`);
  const env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    WINEPREFIX: join(folder, "wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    OPENCLAW_HOME: windowsPath(at("")),
  };
  const model = await modelServer();
  function put(path, text) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** Node cannot use Wine's pipes, so its streams are files. */
  function start(...args) {
    const file = join(folder, crypto.randomUUID());
    const streams = [openSync("/dev/null"), openSync(file, "w"), openSync(`${file}.err`, "w")];
    const child = spawn("wine", [NODE, windowsPath(BIN), ...args, "--json"], {
      env,
      cwd: folder,
      stdio: streams,
    });
    for (const stream of streams) closeSync(stream);
    return {
      child,
      stdout: () => readFileSync(file, "utf8"),
      stderr: () => readFileSync(`${file}.err`, "utf8"),
    };
  }
  async function json(...args) {
    const { child, stdout, stderr } = start(...args);
    expect((await once(child, "exit"))[0], stdout() + stderr()).toBe(0);
    return JSON.parse(stdout());
  }
  async function does(...calls) {
    model.answer = script(...calls, "Done.");
    await json("agent", "-m", "안녕", "--session-key", crypto.randomUUID());
    return model.requests
      .at(-1)
      .messages.filter(({ role }) => role === "tool")
      .map(textOf);
  }

  beforeAll(() => {
    execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
    put(at(".openclaw/openclaw.json"), JSON.stringify(model.config()));
  });
  afterAll(() => {
    model.close();
    // This ends the programs of this prefix alone.
    spawn("wine", ["wineboot", "--kill"], { env, stdio: "ignore" }).on("exit", () =>
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
    );
  });

  it("runs the file tools within their bounds, and undoes them", async () => {
    put(at(".ssh/id"), "SECRET");
    const results = await does(
      call("write", { path: "할 일\\a.md", content: "one" }),
      call("edit", { path: "할 일/a.md", oldText: "one", newText: "two" }),
      call("read", { path: windowsPath(inWorkspace("할 일/a.md")) }),
      call("read", { path: "~/.SSH/id" }),
      call("read", { path: "..\\..\\..\\openclaw.json" }),
    );
    expect(results.slice(2)).toEqual([
      "two",
      expect.stringContaining("private"),
      expect.stringContaining("private"),
    ]);
    expect(await json("undo")).toMatchObject({ removed: ["할 일/a.md"], partial: false });
    expect(existsSync(inWorkspace("할 일"))).toBe(false);
  });

  it("asks before a command, and once allowed runs it in a granted folder, undoes it and ends one that hangs", async () => {
    expect((await does(call("exec", { command: "echo hi" })))[0]).toContain("needs approval");
    put(at("Downloads/a.txt"), "kept");
    await json("access", "add", "~/Downloads");
    await json("config", "set", "tools.exec.mode", "full");
    const hang = `"${windowsPath(NODE)}" -e "setTimeout(() => {}, 15000)"`;
    const results = await does(
      call("exec", { command: 'del a.txt && echo "a b"', workdir: "~/Downloads" }),
      call("exec", { command: hang, timeoutSeconds: 2 }),
    );
    expect(results).toEqual([expect.stringContaining('"a b"'), expect.stringContaining("timed out")]);
    await json("undo");
    expect(readFileSync(at("Downloads/a.txt"), "utf8")).toBe("kept");
  });

  it("installs a skill, searches notes, runs a job and restores a backup", async () => {
    put(at("tea/SKILL.md"), "---\r\nname: tea\r\ndescription: Makes tea.\r\n---\r\nBoil.\r\n");
    put(inWorkspace("memory/trip/jeju.md"), "제주 여행");
    await json("skills", "install", windowsPath(at("tea")), "--yes");
    expect(
      (await does(call("read", { path: windowsPath(at(".openclaw/skills/tea/SKILL.md")) })))[0],
    ).toContain("Boil.");
    expect((await json("memory", "search", "제주")).results).toMatchObject([{ path: "memory/trip/jeju.md" }]);
    const { id } = await json("cron", "add", "--name", "job", "--every", "1d", "--message", "Report");
    expect(await json("cron", "run", id)).toMatchObject({ run: { status: "ok" } });
    const { path } = await json("backup", "create", "--output", windowsPath(at("state.tar.gz")));
    await json("backup", "restore", path, "--target", windowsPath(at("restored")));
    expect(readFileSync(at("restored/agents/default/workspace/memory/trip/jeju.md"), "utf8")).toBe(
      "제주 여행",
    );
  });

  it("serves the page and a turn from a gateway", async () => {
    const gateway = start("gateway", "--port", "0");
    const { url } = await vi.waitFor(() => JSON.parse(gateway.stdout()), 60_000);
    expect(await (await fetch(url)).text()).toContain("<html");
    await does();
    expect(await json("health")).toMatchObject({ ok: true });
    gateway.child.kill();
  });
});
