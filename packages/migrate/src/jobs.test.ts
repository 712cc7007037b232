import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { convertJob, jobsInFile } from "./jobs.js";

const AT = { kind: "at", at: "2031-03-05T00:00:00.000Z" };
const DAILY = { kind: "cron", expr: "0 9 * * *" };
const TURN = { kind: "agentTurn", message: "go" };
const EVENT = { kind: "systemEvent", text: "go" };

it.each([
  [{ schedule: " 0 9 * * * " }, { schedule: DAILY }],
  [{ schedule: { kind: " CRON", cron: "0 9 * * *", tz: null } }, { schedule: { ...DAILY, tz: undefined } }],
  [{ schedule: { atMs: Date.parse(AT.at) } }, { schedule: AT }],
  [{ schedule: { kind: "At", atMs: String(Date.parse(AT.at)) } }, { schedule: AT }],
  [{ schedule: { at: String(Date.parse(AT.at)) } }, { schedule: AT }],
  [{ schedule: { atMs: AT.at } }, { schedule: AT }],
  [
    { schedule: { kind: "every", everyMs: "60000.5" }, createdAtMs: 7 },
    { schedule: { kind: "every", everyMs: 60_000, anchorMs: 7 } },
  ],
  [
    { payload: { kind: "AGENTTURN", message: "go", model: null } },
    { payload: { ...TURN, model: undefined } },
  ],
  [{ payload: { message: "go" } }, { payload: TURN }],
  [{ payload: { text: "go" } }, { payload: EVENT }],
  [{ payload: { kind: "systemevent", message: "go" } }, { payload: EVENT }],
  [{ command: "go" }, { payload: EVENT }],
  [
    {
      message: "go",
      model: "a/b",
      thinking: "High",
      timeoutSeconds: 9.5,
      provider: "Telegram",
      to: " 7",
      threadId: 5,
    },
    {
      payload: { ...TURN, model: "a/b", thinking: "high", timeoutSeconds: 9 },
      delivery: { mode: "announce", channel: "telegram", to: "7", threadId: "5" },
    },
  ],
  [{ delivery: { mode: "Deliver", channel: null } }, { delivery: { mode: "announce", channel: undefined } }],
  [{ delivery: { to: 7 } }, { delivery: { mode: "announce", to: "7" } }],
  [{ delivery: { mode: "announce" }, payload: { ...TURN, deliver: false } }, { delivery: { mode: "none" } }],
  [
    { sessionTarget: " Main", wakeMode: "NEXT-HEARTBEAT" },
    { sessionTarget: "main", wakeMode: "next-heartbeat" },
  ],
  [
    { sessionTarget: "Session: Team", wakeMode: "soon" },
    { sessionTarget: "session:Team", wakeMode: "now" },
  ],
  [
    { sessionTarget: "other", name: " " },
    { sessionTarget: undefined, name: undefined },
  ],
])("reads the older shape %j", (job, spec) => {
  expect(convertJob(job, "jobs.json").spec).toMatchObject(spec);
});

it("reads a bare list with comments, and gives jobs without an id lasting ones of their own", () => {
  const folder = mkdtempSync(join(tmpdir(), "openclaw-jobs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "jobs.json");
  writeFileSync(file, '// mine\n[{text: "a"}, {text: "b"}, {jobId: 7},]');
  const ids = () => jobsInFile(file).map((job) => convertJob(job, file).id);
  expect(new Set(ids()).size).toBe(3);
  expect(ids()).toEqual(ids());
});
