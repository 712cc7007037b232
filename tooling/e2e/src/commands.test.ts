import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { modelServer } from "./support/model-server.js";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";

describe("a failure gives one message with the next step, and keeps the user's", () => {
  const expectFailure = async (home, args, cause) => {
    const { code, stdout, stderr } = await home.run("agent", "-m", "잃으면 안 되는 말", ...args);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(home.files().some((name) => home.read(name).includes("잃으면 안 되는 말"))).toBe(true);
  };

  it("for a wrong key", async () => {
    await expectFailure(
      (await homeWithModel(() => ({ status: 401 }))).home,
      [],
      /models\.providers\.mock\.apiKey.*saved in the session/,
    );
  });

  it("for an unreachable endpoint", async () => {
    const { home, model } = await homeWithModel();
    model.close();
    await expectFailure(home, [], model.baseUrl);
  });

  it("for an unknown agent", () =>
    expectFailure(newHome(), ["--agent", "nobody"], /Known agents: default[\s\S]*unsent/));

  it("for a broken config", () =>
    expectFailure(newHome("{\n  agents: }"), [], /openclaw\.json, line 2[\s\S]*unsent/));

  it("as JSON when asked", async () => {
    const { stdout } = await newHome().run("config", "get", "no.such", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, error: { type: "cli_error" } });
  });
});

it("sets up in Korean, overwrites nothing, and never brings BOOTSTRAP.md back", async () => {
  const { home, model } = await homeWithModel();
  await home.start(["setup"], { env: { LANG: "ko_KR.UTF-8" } }).done;
  const bootstrap = home.read(`${WORKSPACE}/BOOTSTRAP.md`);
  home.write(`${WORKSPACE}/SOUL.md`, "mine");
  await home.run("agent", "-m", "hi");
  expect(textOf(model.requests[0].messages[0])).toMatch(/## 지시사항[\s\S]*첫 대화/);

  for (const name of ["BOOTSTRAP.md", "USER.md"]) rmSync(home.path(`${WORKSPACE}/${name}`));
  expect((await home.json("setup")).created).toEqual(["USER.md"]);
  expect(home.read(`${WORKSPACE}/SOUL.md`)).toBe("mine");
  home.write(`${WORKSPACE}/BOOTSTRAP.md`, bootstrap.replaceAll("\n", "\r\n"));
  await home.run("agent", "-m", "/new hi");
  expect(JSON.stringify(model.requests[1])).not.toContain("첫 대화");
  expect((await home.run("status")).stdout).toMatch(/BOOTSTRAP\.md is skipped: set-up already ran/);
});

it("reports a cut file and a refused link to the user, and injects the link once it is allowed", async () => {
  const { home, model } = await homeWithModel();
  home.write(`${WORKSPACE}/soul.md`, "가".repeat(23_000));
  home.write("../common.md", "Shared profile.");
  symlinkSync(join(home.dir, "common.md"), home.path(`${WORKSPACE}/USER.md`));
  expect((await home.run("agent", "-m", "hi")).stderr).toMatch(
    /SOUL\.md.*3000[\s\S]*USER\.md.*allowSymlinkTargets/,
  );
  await home.json("config", "set", "agents.defaults.allowSymlinkTargets", '["~/common.md"]');
  await home.run("agent", "-m", "again");
  expect(textOf(model.requests[1].messages.at(-1))).toContain("Shared profile.");
});

it("keeps a variable reference, and its value out of every file, through edits and repairs", async () => {
  const { home, model } = await homeWithModel();
  const text = `// mine\n${JSON.stringify(model.config(), null, 1).replace("test-key", "${MY_KEY}")}`;
  home.write("openclaw.json", text);
  home.env.MY_KEY = "very-secret-value";
  for (const args of [
    "config set agents.defaults.maxSteps 9",
    "agent -m hi",
    "sessions repair",
    "setup",
    "config unset agents.defaults.maxSteps",
  ]) {
    await home.json(...args.split(" "));
  }
  expect(home.read("openclaw.json")).toBe(text);
  expect(home.files().filter((name) => home.read(name).includes("very-secret-value"))).toEqual([]);
  expect(await home.json("config", "get", "models.providers.mock.apiKey")).toBe("very-secret-value");
});

it("onboards from flags, and saves nothing when the key is refused", async ({ onTestFinished }) => {
  const model = await modelServer((_, __, { headers }) =>
    headers.authorization === "Bearer right" ? "OK" : { status: 401 },
  );
  onTestFinished(() => model.close());
  const home = newHome();
  const flags = `onboard --non-interactive --accept-risk --mode local --auth-choice custom-api-key --custom-base-url ${model.baseUrl} --custom-model-id m1 --custom-provider-id local --gateway-token tok --custom-api-key`;
  expect((await home.run(...flags.split(" "), "wrong")).code).toBe(1);
  expect(home.exists("openclaw.json")).toBe(false);
  expect(await home.json(...flags.split(" "), "right")).toMatchObject({
    ok: true,
    model: "local/m1",
    gateway: { authMode: "token" },
  });
  expect(await home.json("config", "get", "gateway.auth.token")).toBe("tok");
  expect((await home.start(["chat"], { input: "one\n/usage\n" }).done).stdout).toMatch(
    /^OK\n[\s\S]*Today: 3 requests/,
  );
});

it("keeps agents' sessions apart, and lists, forks, exports and deletes them", async () => {
  const { home, model } = await homeWithModel(
    script("ok", call("read", { path: "../../default/sessions/s.jsonl" })),
  );
  await home.json("agents", "add", "work");
  await home.json("agent", "--session-id", "s", "-m", "marker");
  await home.json("agent", "--session-id", "s", "--agent", "work", "-m", "hello");
  expect(JSON.stringify(model.requests.slice(1))).not.toContain("marker");

  await home.json("sessions", "fork", "s", "--to", "copy");
  expect((await home.run("sessions", "show", "copy")).stdout).toContain("› marker\nok");
  expect((await home.run("sessions", "export", "s")).stdout).toBe(
    home.read("agents/default/sessions/s.jsonl"),
  );
  await home.json("sessions", "delete", "copy");
  expect((await home.json("sessions", "--all-agents")).sessions.map(({ key }) => key)).toEqual([
    "agent:work:session:s",
    "agent:default:session:s",
  ]);
  const before = home.files();
  expect(await home.json("sessions", "cleanup", "--older-than", "0", "--dry-run")).toMatchObject({
    archived: { length: 2 },
    purged: { length: 1 },
  });
  expect(home.files()).toEqual(before);
});

it("gives the same help from the build as from the command parser", async () => {
  const home = newHome();
  const [built, parsed] = await Promise.all([home.run("--help"), home.run("help")]);
  expect(built.stdout).toContain("Commands:");
  expect(built).toEqual(parsed);
});

it("has help with an example for every command", async () => {
  const home = newHome();
  const namesIn = (help) =>
    [...(help.split("Commands:")[1]?.split("\n\n")[0] ?? "").matchAll(/^ {2}([a-z-]+)/gm)].map(
      ([, name]) => name,
    );
  for (const name of namesIn((await home.run("--help")).stdout).filter((name) => name !== "help")) {
    const { stdout } = await home.run(name, "--help");
    expect(stdout, name).toMatch(
      namesIn(stdout).length > 0 ? /Commands:/ : /--json[\s\S]*Example:\n {2}openclaw /,
    );
  }
});

it("writes no value that would stop a command or the gateway, and says so", async () => {
  const home = newHome({ gateway: { bind: "tailnet" } });
  const before = home.read("openclaw.json");
  for (const [key, value] of [
    ["gateway.port", "99999"],
    ["gateway.bind", "everywhere"],
    ["gateway.auth.mode", "tokn"],
    ["agents.defaults.userTimezone", "Seoul"],
  ]) {
    const { stderr } = await home.run("config", "set", key, value);
    expect(stderr).toMatch(new RegExp(`^Error: ${key}: .*\\nNothing was written`));
  }
  home.write("patch.json5", "{ gateway: { port: 19000, bind: null } }");
  await home.json("config", "patch", "--file", home.path("patch.json5"), "--dry-run");
  expect(home.read("openclaw.json")).toBe(before);
  expect((await home.json("config", "validate")).warnings).toMatchObject([{ path: "gateway.bind" }]);
  await home.json("config", "patch", "--file", home.path("patch.json5"));
  expect(await home.json("config", "get", "gateway")).toEqual({ port: 19000 });
});

it("reads bindings without `match` unless that would widen them, and changes them", async () => {
  const flat = { agentId: "work", channel: "telegram", accountId: "ops" };
  const home = newHome({ agents: { list: [{ id: "main" }, { id: "work" }] }, bindings: [flat] });
  expect(await home.json("config", "validate")).toMatchObject({ valid: true, warnings: [] });
  expect((await home.run("agents", "bind", "--bind", "telegram:ops")).stderr).toContain("taken");
  await home.json("agents", "bind", "--agent", "work", "--bind", "telegram", "telegram:b");
  await home.json("agents", "unbind", "--agent", "work", "--bind", "telegram", "telegram:b");
  expect(await home.json("agents", "bindings")).toEqual([
    { agentId: "work", match: { channel: "telegram", accountId: "ops" } },
  ]);
  home.write("openclaw.json", { bindings: [{ ...flat, chatId: "7" }] });
  expect((await home.run("config", "validate")).code).toBe(1);
});

it("lists every command that runs unasked, and does not pretend to remove an inherited one", async () => {
  const home = newHome();
  home.write("exec-approvals.json", { agents: { "*": { allowlist: ["rg"] } } });
  await home.json("approvals", "allowlist", "add", "rg");
  expect((await home.json("approvals", "get")).allowlist).toEqual([
    { pattern: "rg" },
    { pattern: "rg", file: "exec-approvals.json" },
  ]);
  expect((await home.run("approvals", "allowlist", "remove", "rg")).stderr).toContain("still runs unasked");
});

it("takes the flags of OpenClaw's scripts, and names a mistyped subcommand", async () => {
  const home = newHome();
  const gateway = await home.gateway("--force", "--log-level", "warn");
  expect(await home.json("status", "--all", "--deep", "--usage", "--timeout", "60000")).toMatchObject({
    defaultAgentId: "default",
  });
  expect((await home.run("sessions", "shw")).stderr).toMatch(/unknown command 'shw'.* show,/);
  expect((await home.run("sessions", "show", "a", "b")).stderr).toContain("too many arguments");
  expect((await home.run("gateway", "stop", "a")).stderr).toContain("too many arguments");
  gateway.child.kill("SIGSTOP");
  expect((await home.run("health", "--timeout", "200")).stderr).toContain("did not answer within 200 ms");
  expect(gateway.output.stderr).toBe("");
});
