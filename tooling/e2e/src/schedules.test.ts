import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { call, homeWithModel, newHome, script, textOf, WORKSPACE } from "./support/setup.js";
import { until } from "./support/socket.js";

const PRICED = { model: { cost: { input: 1, output: 1 } } };
const runsOf = async (home, id) => (await home.json("cron", "runs", "--id", id)).entries;

it("finishes a run that kill -9 interrupted, once, and leaves its reply in the main session", async () => {
  const { home, model } = await homeWithModel(script({ hang: true }, "오늘은 회의가 없습니다"), PRICED);
  const job = await home.json("cron", "add", "--at", "2s", "--keep-after-run", "-m", "일정 요약");
  expect(job.estimate).toMatchObject({ basis: "prompt", monthlyUsd: job.estimate.monthlyTokens / 1e6 });
  const first = await home.gateway();
  await until(() => model.requests.length === 1);
  await first.stop("SIGKILL");
  const second = await home.gateway();
  expect(await until(async () => (await runsOf(home, job.id))[0])).toMatchObject({
    status: "ok",
    summary: "오늘은 회의가 없습니다",
  });
  await second.stop();
  await (await home.gateway()).stop();
  expect(model.requests).toHaveLength(2);
  expect(await home.json("cron", "show", job.id)).toMatchObject({
    enabled: false,
    estimate: { basis: "runs", monthlyTokens: 12 },
  });
  expect((await home.run("sessions", "show", "main")).stdout).toContain("오늘은 회의가 없습니다");
});

it("names the zone in which it shows a job's next run", async () => {
  const home = newHome();
  const add = ["cron", "add", "--cron", "0 9 * * *", "--tz", "Asia/Seoul", "-m", "brief me", "--dry-run"];
  const shown = async (TZ) => (await home.start(add, { env: { TZ } }).done).stdout;
  expect(await shown("UTC")).toMatch(/Asia\/Seoul\. Next: \S+ 00:00 UTC\./);
  expect(await shown("Asia/Seoul")).toMatch(/Next: \S+ 09:00 GMT\+9\./);
});

it("lets the agent schedule for itself alone, and tells the user the cost", async () => {
  const job = {
    agentId: "work",
    schedule: { kind: "cron", expr: "0 9 * * *" },
    payload: { kind: "agentTurn", message: "brief me" },
  };
  const { home } = await homeWithModel(script(call("cron", { action: "add", job })), {
    ...PRICED,
    defaults: { userTimezone: "Asia/Seoul" },
  });
  await home.json("agents", "add", "work");
  expect((await home.run("agent", "-m", "every morning")).stderr).toMatch(
    /About 30 paid runs.*\$0\.0\d+ a month/,
  );
  expect((await home.json("cron", "list")).jobs).toMatchObject([
    { agentId: "default", schedule: { tz: "Asia/Seoul" } },
  ]);
});

it("beats without the main session's history, for nothing while the checklist is empty, and pauses on a wrong key", async () => {
  const { home, model } = await homeWithModel(script("ok", "HEARTBEAT_OK"));
  await home.json("agent", "-m", "a long private history");
  expect((await home.json("cron", "list", "--all")).jobs).toEqual([]);
  home.write(`${WORKSPACE}/HEARTBEAT.md`, "\uFEFF# Checklist\r\n\r\n");
  const { id, estimate } = await home.json("heartbeat", "on");
  const beat = () => home.run("cron", "run", id);
  await beat();
  expect([estimate.monthlyTokens, model.requests.length]).toEqual([0, 1]);

  home.write(`${WORKSPACE}/HEARTBEAT.md`, "- check the backups");
  await beat();
  expect(JSON.stringify(model.requests[1])).toMatch(/^(?!.*private history).*check the backups/);
  model.answer = () => ({ status: 401 });
  for (const _ of [1, 2, 3]) await beat();
  expect((await home.json("cron", "show", id)).enabled).toBe(false);
  const notes = (await home.run("sessions", "show", "main")).stdout;
  expect([notes.split("failed:").length - 1, notes.includes("HEARTBEAT_OK")]).toEqual([1, false]);
});

it("shows the cost of a heartbeat that is set in the config", async () => {
  const { home } = await homeWithModel(undefined, { model: { cost: { input: 1, output: 1 } } });
  home.write(`${WORKSPACE}/HEARTBEAT.md`, "- check the backups");
  const { stdout } = await home.run("config", "set", "agents.defaults.heartbeat.every", "1h");
  expect(stdout).toMatch(/Heartbeat of default: .*720 paid runs.*\$\d/);
});

it("keeps a configured interval when the heartbeat is turned on without one", async () => {
  const { home } = await homeWithModel();
  await home.run("config", "set", "agents.defaults.heartbeat.every", "6h");
  expect((await home.run("heartbeat", "on")).stdout).toContain("every 360 min");
  await home.run("heartbeat", "off");
  expect((await home.run("heartbeat", "on")).stdout).toContain("every 30 min");
});

it("waits for a sub-agent in a one-off command, and prints the reply to its result", async () => {
  const answer = ({ messages }) => {
    const text = textOf(messages.at(-1));
    if (text.endsWith("delegate")) return call("sessions_spawn", { task: "count the files" });
    return text.endsWith("count the files")
      ? "seven"
      : text.endsWith("seven")
        ? "It found seven."
        : "Started.";
  };
  const { home } = await homeWithModel(answer);
  expect((await home.run("agent", "-m", "delegate")).stdout).toBe("Started.\n\nIt found seven.\n");
  expect((await home.json("usage", "--by", "origin")).rows).toMatchObject([
    { origin: "subagent", requests: 2 },
    { origin: "user", requests: 2 },
  ]);
});

it.runIf(process.platform === "linux")(
  "installs a user service without a secret in it, and removes it",
  async () => {
    const home = newHome(undefined, { OPENAI_API_KEY: "sk-secret" });
    home.write("../bin/systemctl", '#!/bin/sh\necho "$@" >> "$HOME/calls"\n');
    chmodSync(`${home.dir}/bin/systemctl`, 0o755);
    Object.assign(home.env, {
      PATH: `${home.dir}/bin:${home.env.PATH}`,
      OPENCLAW_STATE_DIR: `${home.dir}/내 "상태" 100% $x`,
    });
    const { file } = await home.json("gateway", "install");
    expect(home.read("../.config/systemd/user/openclaw-runtime.service")).not.toContain("sk-secret");
    const verified = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
    if (verified.error && !process.env.CI)
      console.warn("Skipped systemd-analyze verify: it is not installed.");
    else expect([verified.status, verified.stderr]).toEqual([0, ""]);
    await home.json("gateway", "uninstall");
    expect(home.read("../calls")).toMatch(/daemon-reload\n.*enable.*\n.*restart.*\n.*disable --now/);
    expect((await home.run("gateway", "start")).stderr).toContain("gateway install");
  },
);

it("keeps what a change to a job leaves out, and reads a time without an offset as the user's", async () => {
  const brief = { kind: "agentTurn", message: "brief me" };
  const add = (name, schedule, more) =>
    call("cron", { action: "add", job: { name, schedule, payload: { ...brief, ...more } } });
  const job = { schedule: { kind: "cron", expr: "0 8 * * *" }, payload: { message: "be short" } };
  const answer = script(
    add("daily", { kind: "cron", expr: "0 9 * * *", tz: "Europe/Paris" }, { thinking: "low" }),
    call("cron", { action: "update", jobId: "daily", job }),
    add("once", { kind: "at", at: "2091-03-05T09:00:00" }),
  );
  const { home } = await homeWithModel(answer, { defaults: { userTimezone: "Asia/Seoul" } });
  await home.json("agent", "-m", "set them up");
  expect((await home.json("cron", "list")).jobs).toMatchObject([
    {
      schedule: { expr: "0 8 * * *", tz: "Europe/Paris" },
      payload: { message: "be short", thinking: "low" },
    },
    { state: { nextRunAtMs: Date.parse("2091-03-05T09:00:00+09:00") } },
  ]);
});

it("keeps a job's failure with its own agent, and deletes the job with that agent", async () => {
  const { home } = await homeWithModel(() => ({ status: 401 }));
  await home.json("agents", "add", "work");
  const { id } = await home.json("cron", "add", "--agent", "work", "--every", "1h", "-m", "payroll");
  await home.run("cron", "run", id);
  expect(JSON.stringify(home.entries("work"))).toContain("failed:");
  expect(home.exists("agents/default/sessions")).toBe(false);
  const { movedTo } = await home.json("agents", "delete", "work", "--force");
  expect((await home.json("cron", "list", "--all")).jobs).toEqual([]);
  expect(JSON.parse(readFileSync(`${movedTo}.jobs.json`, "utf8"))).toMatchObject([{ id }]);
});
