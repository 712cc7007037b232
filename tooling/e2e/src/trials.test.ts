import { mkdirSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";

const PRICED = { model: { cost: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 0 } } };
const toolResults = (model) =>
  model.requests
    .at(-1)
    .messages.filter(({ role }) => role === "tool")
    .map(textOf);
const replyOf = async (home, message) => (await home.json("agent", "-m", message)).result.payloads[0].text;

it("undoes a turn, tells the model, and shows who changed a file", async () => {
  const { home, model } = await homeWithModel(
    script(call("write", { path: "SOUL.md", content: "해적처럼 말해라\n" })),
  );
  home.write(`${WORKSPACE}/SOUL.md`, "Be kind.\n");
  await home.json("agent", "-m", "해적이 되어 줘");
  expect(await home.json("undo")).toMatchObject({ restored: ["SOUL.md"], conflicts: [] });
  expect(home.read(`${WORKSPACE}/SOUL.md`)).toBe("Be kind.\n");
  await home.json("agent", "-m", "hi");
  expect(JSON.stringify(model.requests.at(-1).messages)).toMatch(/The user undid.*SOUL\.md/);
  expect(await replyOf(home, "/redo")).toContain("restored  SOUL.md");

  const { versions } = await home.json("history", "soul.md");
  expect(versions.map(({ by }) => by?.kind)).toEqual(["undo", "undo", "turn", undefined]);
  await home.json("history", "SOUL.md", "--restore", versions.at(-1).version);
  expect(home.read(`${WORKSPACE}/SOUL.md`)).toBe("Be kind.\n");
  expect(await replyOf(home, "/undo")).toContain("Nothing was restored");
});

it("keeps no record for a turn that calls no tool", async () => {
  const { home } = await homeWithModel();
  await home.json("agent", "-m", "hi");
  expect(home.files().filter((name) => /undo|change/.test(name))).toEqual([]);
});

it("holds whatever reaches outside, and a discarded rehearsal leaves only its spending", async () => {
  const { home, model } = await homeWithModel(undefined, { tools: { fs: { workspaceOnly: false } } });
  await home.json("agent", "-m", "hi");
  const state = () =>
    home
      .files()
      .filter((name) => !name.includes("usage"))
      .map((name) => [name, home.read(name)]);
  const before = state();
  model.answer = script(
    call("write", { path: "new.md", content: "hello\n" }),
    call("write", { path: "~/outside.txt", content: "x" }),
    call("web_fetch", { url: model.baseUrl }),
    call("pin", { text: "Never push" }),
    call("cron", { action: "list" }),
    "All done.",
  );
  const { id, reply, changes, held } = await home.json("rehearse", "-m", "go");
  expect([reply, changes]).toEqual([
    "All done.",
    [{ path: "new.md", kind: "added", diff: expect.stringContaining("+hello") }],
  ]);
  expect(held.map(({ tool }) => tool)).toEqual(["write", "web_fetch", "pin", "cron"]);
  expect(toolResults(model).slice(1)).toEqual(Array(4).fill(expect.stringContaining("this is a rehearsal")));
  await home.json("rehearse", "discard", id);
  expect([state(), home.exists("../outside.txt")]).toEqual([before, false]);
  expect((await home.json("usage")).total.requests).toBe(7);
});

it.runIf(process.platform === "linux")(
  "runs a rehearsal's commands off the network, or holds them where there is no sandbox",
  async () => {
    const { home, model } = await homeWithModel(undefined, { tools: { exec: { mode: "full" } } });
    const command = `echo made > made; echo > /dev/tcp/127.0.0.1/${new URL(model.baseUrl).port} && echo connected`;
    model.answer = script(call("exec", { command }));
    expect((await home.json("rehearse", "-m", "go")).changes).toMatchObject([{ path: "made" }]);
    expect(toolResults(model)[0]).not.toMatch(/^connected/m);

    model.answer = script(call("exec", { command }));
    home.env.PATH = "/nowhere";
    expect(await home.json("rehearse", "-m", "go")).toMatchObject({
      changes: [],
      held: [{ tool: "exec", args: { command } }],
    });
    expect(home.exists(`${WORKSPACE}/made`)).toBe(false);
  },
);

it("rehearses a job or a chat command, and applies nothing once a file has changed", async () => {
  const both = { calls: ["a", "b"].map((path) => ({ name: "write", args: { path, content: "rehearsed" } })) };
  const { home } = await homeWithModel(({ messages }) => (messages.at(-1).role === "tool" ? "ok" : both));
  const job = await home.json("cron", "add", "--every", "1h", "-m", "tidy up");
  const { id } = await home.json("rehearse", "--job", job.id);
  home.write(`${WORKSPACE}/b`, "mine");
  expect(await home.run("rehearse", "apply", id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("b changed after"),
  });
  expect(home.exists(`${WORKSPACE}/a`)).toBe(false);

  const [next] = /\/rehearse apply \w+/.exec(await replyOf(home, "/rehearse tidy up"));
  expect(await replyOf(home, next)).toBe("Applied: a, b.");
  expect(home.read(`${WORKSPACE}/b`)).toBe("rehearsed");
});

it("replays a session after an edit, runs saved checks, and shows the request behind a step", async () => {
  const { home, model } = await homeWithModel(({ messages }) => {
    const last = textOf(messages.at(-1));
    if (messages.at(-1).role === "tool") return "메모를 읽었습니다.";
    if (last.includes("메모")) return call("read", { path: "SOUL.md" });
    return textOf(messages[0]).includes("English only") ? "Hello there." : "안녕하세요.";
  }, PRICED);
  for (const message of ["안녕", "메모 읽어 줘"])
    await home.json("agent", "-m", message, "--session-id", "s");
  const replay = async () => (await home.json("replay", "--session-id", "s", "--yes")).turns;
  expect(await home.run("replay", "--session-id", "s")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/\$0\.0\d+.*--yes/),
  });
  expect(model.requests).toHaveLength(3);
  const unchanged = await replay();
  expect(unchanged.map(({ changed }) => changed)).toEqual([false, false]);

  await home.json("replay", "save", "인사", "--session-id", "s", "--turn", unchanged[0].id);
  home.write(
    `${WORKSPACE}/checks/Read.YML`,
    "\uFEFFinput: 메모\r\nexpect:\r\n  calls: read\r\n  neverCalls: [exec]\r\n",
  );
  expect((await home.run("replay", "--checks", "--yes")).code).toBe(0);

  home.write(`${WORKSPACE}/SOUL.md`, "English only.");
  expect(await replay()).toMatchObject([
    { input: "안녕", before: "안녕하세요.", after: "Hello there.", changed: true },
    { changed: false },
  ]);
  expect(await home.run("replay", "--checks", "--yes")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("did not answer in ko"),
  });
  home.write(`${WORKSPACE}/checks/typo.yaml`, "input: hi\nexpect:\n  contain: x\n");
  expect((await home.run("replay", "--checks", "--yes")).stderr).toMatch(/typo\.yaml.*contain/s);

  await home.json("agent", "-m", "안녕", "--session-id", "s", "--thinking", "high");
  const { steps } = await home.json("why", "--session-id", "s");
  expect(steps.at(-1).broke.lostUsd).toBeCloseTo((steps.at(-1).broke.lostTokens * 2.7) / 1e6, 9);
  expect((await home.json("why", "1", "--session-id", "s")).request.system).toBe(
    textOf(model.requests[0].messages[0]),
  );
});

it("keeps the turns that are paid for when a replay is interrupted or reaches a cap", async () => {
  const { home, model } = await homeWithModel(undefined, {
    defaults: { budget: { dailyTokens: 1_000_000 } },
  });
  for (const name of "ab")
    home.write(`${WORKSPACE}/checks/${name}.yaml`, "{input: hi, expect: {contains: ok}}");
  const args = ["replay", "--checks", "--yes", "--json"];
  const { child, done } = home.start(args);
  model.answer = (_, count) => (count === 0 ? "ok" : child.kill("SIGINT") && { hang: true });
  const interrupted = await done;
  model.answer = () => ({ text: "ok", usage: { input: 1_000_000 } });
  const capped = await home.run(...args);
  expect([interrupted.code, capped.code]).toEqual([130, 1]);
  for (const { stdout } of [interrupted, capped])
    expect(JSON.parse(stdout)).toMatchObject({
      turns: [{ id: "a", failures: [] }],
      stopped: expect.stringContaining("1 of 2 not replayed"),
    });
});

it("leaves no copy of the workspace when a rehearsal's terminal is closed", async () => {
  const { home, model } = await homeWithModel(undefined, { tools: { exec: { mode: "full" } } });
  const TMPDIR = `${home.dir}/tmp`;
  mkdirSync(TMPDIR);
  const { child, done } = home.start(["rehearse", "-m", "go"], { env: { TMPDIR } });
  model.answer = (_, count) =>
    count === 0 ? call("exec", { command: "true" }) : child.kill("SIGHUP") && { hang: true };
  expect(await done).toMatchObject({ code: 129, stderr: expect.stringContaining("nothing was changed") });
  expect(readdirSync(TMPDIR).filter((name) => name.includes("rehearsal"))).toEqual([]);
});
