import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { BIN } from "./support/home.js";
import { call, homeWithModel, script, textOf, WORKSPACE } from "./support/setup.js";
import { until } from "./support/socket.js";

const EVERYTHING = fileURLToPath(
  new URL(
    "../../../packages/tools/node_modules/@modelcontextprotocol/server-everything/dist/index.js",
    import.meta.url,
  ),
);
const onLinux = it.runIf(process.platform === "linux");
const lastResult = (model) => textOf(model.requests.at(-1).messages.findLast(({ role }) => role === "tool"));

onLinux("hides the config, transcripts and other workspaces from a command", async () => {
  const { home, model } = await homeWithModel();
  await home.json("agent", "-m", "first-words");
  await home.json("agents", "add", "b");
  home.write("agents/b/workspace/note.txt", "theirs-only");
  home.write(`${WORKSPACE}/note.txt`, "mine-only");
  const transcript = home.files("agents/default/sessions").find((name) => name.endsWith(".jsonl"));
  const targets = [`${WORKSPACE}/note.txt`, "openclaw.json", transcript, "agents/b/workspace/note.txt"];
  model.answer = script(call("exec", { command: `cat ${targets.map((name) => home.path(name)).join(" ")}` }));
  await home.json("agent", "--agent", "default", "-m", "Read them");
  expect(lastResult(model)).toContain("mine-only");
  expect(lastResult(model)).not.toMatch(/test-key|first-words|theirs-only/);
});

onLinux("remembers an answer of always, until it is taken off the list", async () => {
  const uname = () => script(call("exec", { command: "uname" }));
  const { home, model } = await homeWithModel(uname(), { tools: { exec: { mode: "ask" } } });
  // `script` lends the CLI a terminal, without which it asks nothing.
  const terminal = spawn("script", ["-qec", `"${process.execPath}" "${BIN}" agent -m go`, "/dev/null"], {
    env: home.env,
  });
  onTestFinished(() => void terminal.kill());
  terminal.stdout.on("data", (text) => /lways/.test(text) && terminal.stdin.write("a\n"));
  await once(terminal, "close");
  const { allowlist } = await home.json("approvals", "get");
  expect(allowlist).toHaveLength(1);

  const runUnattended = async () => {
    model.answer = uname();
    await home.json("agent", "-m", "again");
    return lastResult(model);
  };
  expect(await runUnattended()).toContain("Linux");
  await home.json("approvals", "allowlist", "remove", allowlist[0].pattern);
  expect(await runUnattended()).not.toContain("Linux");
  await home.json("approvals", "allowlist", "add", "uname");
  expect(await runUnattended()).toContain("Linux");
});

it("calls an MCP tool, and reports a dead server while the turn goes on", async () => {
  const { home, model } = await homeWithModel(script(call("demo__echo", { message: "안녕" })));
  const set = (name, args) =>
    home.json(
      "mcp",
      "set",
      name,
      JSON.stringify({ command: process.execPath, args, env: { PLAIN: "hush" } }),
    );
  await set("demo", [EVERYTHING]);
  await set("dead", ["-e", "process.exit(1)"]);
  const { code, stdout, stderr } = await home.run("agent", "-m", "Echo");
  expect([code, stdout.trim()]).toEqual([0, "ok"]);
  expect(stderr).toContain("dead");
  expect(lastResult(model)).toContain("Echo: 안녕");
  await home.json("mcp", "unset", "dead");
  expect(Object.keys(await home.json("mcp", "list"))).toEqual(["demo"]);
  expect(JSON.stringify(await home.json("mcp", "show", "demo"))).not.toContain("hush");
});

it("keeps an MCP server through an unrelated edit to the config, and stops it when it is removed", async () => {
  const { home } = await homeWithModel(({ messages }) =>
    messages.at(-1).role === "user" ? call("demo__echo", { message: "hi" }) : "ok",
  );
  const args = ["-c", 'echo $$ >> .openclaw/starts; exec "$0" "$1"', process.execPath, EVERYTHING];
  await home.json("mcp", "set", "demo", JSON.stringify({ command: "sh", args }));
  await home.gateway();
  await home.json("agent", "-m", "one");
  await home.json("config", "set", "agents.defaults.maxSteps", "9");
  await home.json("agent", "-m", "two");
  const [pid, ...later] = home.read("starts").trim().split("\n").map(Number);
  expect(later).toEqual([]);
  await home.json("mcp", "unset", "demo");
  await home.json("agent", "-m", "three");
  await expect.poll(() => existsSync(`/proc/${pid}`), { timeout: 10_000 }).toBe(false);
});

onLinux("says so when leaving cuts a background command short", async () => {
  const answers = script(
    call("exec", { command: "sleep 30", background: true }),
    "Started",
    call("exec", { command: "true" }),
  );
  const { home } = await homeWithModel(answers, { tools: { exec: { mode: "full" } } });
  expect((await home.run("agent", "-m", "go")).stderr).toContain("background command was cut short");
  expect((await home.run("agent", "-m", "go")).stderr).toBe("");
});

it.each(["agent", "gateway"])(
  "ends an unsandboxed command when the terminal of `%s` closes",
  async (front) => {
    const command = "echo $$ > pid; exec sleep 60";
    const { home } = await homeWithModel(script(call("exec", { command, background: front === "gateway" })), {
      defaults: { sandbox: { mode: "off" } },
      tools: { exec: { mode: "full" } },
    });
    const gateway = front === "gateway" && (await home.gateway());
    const turn = home.start(["agent", "-m", "go"]);
    const pid = await until(() => home.exists(`${WORKSPACE}/pid`) && Number(home.read(`${WORKSPACE}/pid`)));
    (gateway || turn).child.kill("SIGHUP");
    await (gateway || turn).done;
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  },
);
