import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it } from "vitest";
import { BIN } from "./support/home.js";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";
import { until } from "./support/socket.js";

const FULL = { tools: { exec: { mode: "full" } } };

it("answers after kill -9 in mid-call, with the call marked interrupted and not run again", async () => {
  const { home, model } = await homeWithModel(
    script(call("exec", { command: "echo ran >> log.txt; sleep 5" }, "c1")),
    FULL,
  );
  const killed = home.start(["agent", "-m", "go"]);
  await until(() => home.exists(`${WORKSPACE}/log.txt`));
  killed.child.kill("SIGKILL");
  await killed.done;
  expect(await home.run("agent", "-m", "hello")).toMatchObject({ code: 0, stdout: "ok\n" });
  expect(model.requests).toHaveLength(2);
  expect(model.requests[1].messages.slice(-2)).toMatchObject([
    { role: "tool", tool_call_id: "c1", content: expect.stringMatching(/^Interrupted.*may have run/) },
    { role: "user" },
  ]);
  expect(home.read(`${WORKSPACE}/log.txt`)).toBe("ran\n");
});

it("answers an acknowledged input when a gateway next starts", async () => {
  const { home, model } = await homeWithModel(script({ hang: true }, "at last"));
  const killed = home.start(["agent", "-m", "go"]);
  await until(() => model.requests.length === 1);
  killed.child.kill("SIGKILL");
  await killed.done;
  await home.gateway();
  await until(() => JSON.stringify(home.entries()).includes("at last"));
  expect(home.entries().filter(({ message }) => message?.role === "user")).toHaveLength(1);
});

it("gives several processes on one session a turn each, in one history", async () => {
  const { home, model } = await homeWithModel();
  const results = await Promise.all(["a", "b", "c", "d"].map((text) => home.run("agent", "-m", text)));
  expect(results.map(({ stdout }) => stdout)).toEqual(Array(4).fill("ok\n"));
  expect(model.requests.map(({ messages }) => messages.length)).toEqual([2, 4, 6, 8]);
  expect(await home.json("sessions", "verify")).toMatchObject({ ok: true, checked: 1 });
});

it("says so when a write is refused for lack of room, leaves the transcript whole, and picks the input up again", async () => {
  const { home, model } = await homeWithModel(script("x".repeat(200_000)));
  // A limit on file size fails a write part of the way through, as a full disk does.
  const limited = spawn(
    "bash",
    ["-c", 'ulimit -f 100; exec "$@"', "bash", process.execPath, BIN, "agent", "-m", "first"],
    { env: home.env, stdio: "ignore" },
  );
  expect((await once(limited, "exit"))[0]).toBe(1);
  expect((await home.json("sessions", "verify")).ok).toBe(true);
  expect((await home.run("agent", "-m", "second")).stdout).toBe("ok\n");
  expect(textOf(model.requests[1].messages.at(-1)) + textOf(model.requests[1].messages[1])).toMatch(
    /second[\s\S]*first/,
  );
});

it("stops the turn on Ctrl-C, and the session is free at once", async () => {
  const { home, model } = await homeWithModel(script({ text: "half", hang: true }));
  const turn = home.start(["agent", "-m", "go"]);
  await until(() => model.requests.length === 1);
  turn.child.kill("SIGINT");
  expect(await turn.done).toMatchObject({ code: 1, stderr: "Error: Stopped.\n" });
  expect((await home.run("agent", "-m", "next")).stdout).toBe("ok\n");
});

it.each([529, 503, 429])(
  "moves to the next model of the same provider after a %i, visibly",
  async (status) => {
    const { home, model } = await homeWithModel(({ model: id }) => (id === "m1" ? { status } : id), {
      defaults: { model: { primary: "mock/m1", fallbacks: ["mock/small", "mock/other"] } },
    });
    expect(await home.run("agent", "-m", "hi")).toMatchObject({
      stdout: "small\n",
      stderr: expect.stringContaining("mock/small answered in place of mock/m1"),
    });
    model.answer = ({ model: id }) => id;
    expect((await home.run("agent", "-m", "hi")).stdout).toBe("m1\n");
  },
);

it("keeps a cap across processes, and reports what was spent", async () => {
  const answer = () => ({ ...call("ls", {}), usage: { input: 4000, output: 100 } });
  const { home, model } = await homeWithModel(answer, {
    model: { cost: { input: 100, output: 1000 } },
    defaults: { budget: { dailyUsd: 1 } },
  });
  for (const text of ["go", "more"])
    expect((await home.run("agent", "-m", text)).stderr).toMatch(/budget\.dailyUsd.*\$1\.00 of \$1/);
  expect(model.requests).toHaveLength(2);
  expect((await home.json("usage")).total).toMatchObject({ input: 8000, output: 200, cost: 1, requests: 2 });
  expect((await home.run("usage", "--by", "model")).stdout).toMatch(
    /mock\/m1 +2 +8,000 +200 +0% +\$1\.00 +█+/,
  );
});

it("enforces a pin that was added from the command line", async () => {
  const { home, model } = await homeWithModel(script(call("exec", { command: "touch pushed" })), FULL);
  const { pins } = await home.json("pin", "add", "ask before `touch pushed`");
  expect((await home.run("agent", "-m", "go")).stderr).toContain(`pin remove ${pins[0].id}`);
  expect([home.exists(`${WORKSPACE}/pushed`), textOf(model.requests[0].messages[0])]).toEqual([
    false,
    expect.stringContaining(pins[0].text),
  ]);
  expect(await home.json("pin", "remove", pins[0].id)).toEqual({ pins: [] });
});

it("keeps no copy of the prompt or the skill list outside the transcripts", async () => {
  const { home } = await homeWithModel();
  for (const key of ["a", "b"]) await home.json("agent", "--session-key", key, "-m", "hi");
  expect(home.files("agents/default/keys").map((name) => home.read(name).length < 100)).toEqual([true, true]);
});
