import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { ON_HOST, setup } from "../agent.fixture.js";

const alive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
const STUBBORN = "(trap '' TERM; sleep 30) & echo $! > pid; wait";

describe("exec", () => {
  it("runs in the workspace and reports a failing exit as a completed command", async () => {
    const { call, run, path } = setup(ON_HOST);
    expect(await call("exec", { command: "pwd" })).toBe(path("."));
    expect(await call("exec", { command: "cat" })).toBe("(no output)");
    expect(await run("exec", { command: "echo 안녕 >&2; exit 3" })).toEqual({
      content: [{ type: "text", text: "안녕\n\n(Command exited with code 3)" }],
      isError: false,
      details: { status: "completed", exitCode: 3 },
    });
  });

  it("keeps characters whole when their bytes arrive one at a time", async () => {
    const bytes = [...Buffer.from("안녕 🦞")].map((byte) => `printf '\\x${byte.toString(16)}'; sleep 0.005`);
    expect(await setup(ON_HOST).call("exec", { command: bytes.join(";") })).toBe("안녕 🦞");
  });

  it("gives a command the skills' variables and none of the keys", async () => {
    const env = {
      PATH: ".:/usr/bin:/bin",
      LANG: "C.UTF-8",
      ANY: "SECRET",
      HTTP_PROXY: "http://a:SECRET@b",
      MINE: "1",
    };
    const config = { ...ON_HOST, agent: { exec: { passEnv: ["MINE"] } } };
    const { call, put } = setup(config, () => ({ env }));
    put("~/.bashrc", "export FROM_RC=SECRET");
    const output = await call("exec", { command: "env", env: { GIVEN: "2" } });
    expect(output).not.toContain("SECRET");
    expect(output.split("\n")).toEqual(
      expect.arrayContaining([
        "WEATHER_KEY=sunny",
        "OPENCLAW_SHELL=exec",
        "MINE=1",
        "GIVEN=2",
        "PATH=/usr/bin:/bin",
      ]),
    );
    for (const name of ["PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH", "BASH_FUNC_ls%%"]) {
      await expect(call("exec", { command: "true", env: { [name]: "x" } })).rejects.toThrow("may not set");
    }
  });

  it("caps output and keeps its end", async () => {
    const output = await setup(ON_HOST).call("exec", { command: "seq 500000" });
    expect(output.length).toBeLessThan(31_000);
    expect(output).toMatch(/left out[\s\S]*\n500000$/);
  });

  it("ends the whole process group at the timeout", async () => {
    const { call, get } = setup(ON_HOST);
    expect(await call("exec", { command: STUBBORN, timeout: 0.3 })).toContain("timed out after 0.3 seconds");
    await vi.waitFor(() => expect(alive(get("pid").trim())).toBe(false));
  });

  it("ends the whole process group on abort", async () => {
    const { call, get } = setup(ON_HOST);
    const abort = new AbortController();
    const result = call("exec", { command: STUBBORN }, { signal: abort.signal });
    await vi.waitFor(() => expect(alive(Number.parseInt(get("pid"), 10))).toBe(true), 10_000);
    abort.abort();
    expect(await result).toContain("was aborted");
    await vi.waitFor(() => expect(alive(get("pid").trim())).toBe(false));
  });

  it.runIf(process.platform === "linux")("lends a terminal", async () => {
    expect(await setup(ON_HOST).call("exec", { command: "test -t 0 && echo yes", pty: true })).toBe("yes");
  });
});

describe("process", () => {
  it("feeds, polls and forgets a background command, for its own session only", async () => {
    const onBackgroundExit = vi.fn();
    const { run, call } = setup(ON_HOST, () => ({ onBackgroundExit }));
    const { sessionId } = (await run("exec", { command: "cat", background: true })).details;
    expect(await call("process", { action: "list" })).toContain(`${sessionId} is still running`);
    await expect(call("process", { action: "poll", sessionId }, { sessionId: "other" })).rejects.toThrow(
      "No back",
    );

    await call("process", { action: "send-keys", sessionId, literal: "a", keys: ["Tab"], hex: ["62"] });
    await call("process", { action: "submit", sessionId });
    await call("process", { action: "write", sessionId, data: "둘\n", eof: true });
    const polled = await call("process", { action: "poll", sessionId, timeout: 10_000 });
    expect(polled).toBe("a\tb\n둘\n\n(Command exited with code 0)");
    expect(await call("process", { action: "log", sessionId, offset: 1 })).toMatch(/^둘\n/);
    await call("process", { action: "clear", sessionId });
    expect(await call("process", { action: "list" })).toBe("No background commands.");
    expect(onBackgroundExit).not.toHaveBeenCalled();
  });

  it("reports an exit that nobody waited for", async () => {
    const onBackgroundExit = vi.fn();
    const { call } = setup(ON_HOST, () => ({ onBackgroundExit }));
    expect(await call("exec", { command: "sleep 0.2; echo built; exit 2", yieldMs: 1 })).toContain(
      "still running",
    );
    await vi.waitFor(() => expect(onBackgroundExit).toHaveBeenCalledOnce(), 10_000);
    expect(onBackgroundExit.mock.calls[0][0]).toMatch(/exited with code 2.*\nbuilt$/);
  });

  it("ends background commands when the extension stops, and wakes nobody", async () => {
    const onBackgroundExit = vi.fn();
    const { run, extension } = setup(ON_HOST, () => ({ onBackgroundExit }));
    const { pid } = (await run("exec", { command: "sleep 30", background: true })).details;
    await extension.stop();
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
    expect(onBackgroundExit).not.toHaveBeenCalled();
  });

  it("waits for a command when the process tool is denied", async () => {
    const { call } = setup({ ...ON_HOST, agent: { deny: ["process"] } });
    expect(await call("exec", { command: "sleep 0.1; echo done", yieldMs: 1 })).toBe("done");
  });
});
