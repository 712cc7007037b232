import { memoryRecords } from "@openclaw/core/testing";
import { describe, expect, it } from "vitest";
import {
  estimate,
  heartbeatMessage,
  heartbeatReport,
  isActiveHour,
  JobBook,
  parseDuration,
  runsPerMonth,
  Scheduler,
} from "./index.js";

const HOUR = 3_600_000;
const PAYLOAD = { kind: "agentTurn", message: "go" };

function world(start, outcome = () => ({ status: "ok", summary: "" })) {
  const [jobs, runs] = [memoryRecords(), memoryRecords()];
  const state = { time: Date.parse(start), ran: new Map(), told: [], crashes: () => false };
  const mortal = (records) => ({
    ...records,
    update: async (...args) =>
      state.crashes() ? Promise.reject(new Error("crash")) : records.update(...args),
  });
  const book = new JobBook(mortal(jobs), mortal(runs), () => state.time);
  const runner = {
    now: () => state.time,
    today: async () => new Date(state.time).toISOString().slice(0, 10),
    tellOwner: async (_, text) => void state.told.push(text),
    async execute({ name }, runId, allowance) {
      if (state.crashes()) throw new Error("crash");
      if (!state.ran.has(runId)) state.ran.set(runId, { name, time: state.time });
      return outcome(allowance);
    },
  };
  return Object.assign(state, {
    book,
    add: (name, schedule, more) =>
      book.add(book.draft({ name, schedule, agentId: "a", payload: PAYLOAD, ...more }, name)),
    times: (wanted) => [...state.ran.values()].flatMap(({ name, time }) => (name === wanted ? time : [])),
    /** A new process each time, so that nothing can be remembered outside the store. */
    async tick() {
      const { runs, nextAtMs } = await new Scheduler(book, runner).tick();
      await Promise.all(runs);
      return runs.length > 0 ? state.time : nextAtMs;
    },
    async runUntil(end) {
      for (let next = await state.tick(); next <= end; next = await state.tick()) state.time = next;
      state.time = end;
    },
  });
}

it("does not repeat a run after a restart, and next runs at the same hour in its own zone", async () => {
  const w = world("2030-01-01T00:00Z");
  await w.add("nightly", { kind: "cron", expr: "0 22 * * *", tz: "Asia/Seoul" });
  await w.runUntil(Date.parse("2030-01-01T22:30+09:00"));
  expect(await w.tick()).toBe(Date.parse("2030-01-02T22:00+09:00"));
  expect(w.times("nightly")).toEqual([Date.parse("2030-01-01T22:00+09:00")]);
});

it("doubles no run and loses none outside the policy, over a year of daylight saving, crashes and outages", async () => {
  const w = world("2030-01-01T00:00-05:00");
  const [start, end] = [w.time, w.time + 365 * 24 * HOUR];
  const tz = "America/New_York";
  await w.add("skipped", { kind: "cron", expr: "30 2 * * *", tz });
  await w.add("repeated", { kind: "cron", expr: "30 1 * * *", tz });
  await w.add("every", { kind: "every", everyMs: 17 * HOUR });
  await w.add("once", { kind: "at", at: "2030-07-04T12:00" });
  let seed = 7;
  const random = (below) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return (seed >>> 8) % below;
  };
  w.crashes = () => random(8) === 0;
  const outages = [];
  while (w.time < end) {
    const next = await w.tick().catch(() => new Promise((resolve) => setImmediate(resolve, w.time)));
    if (next > w.time && random(25) === 0) outages.push([w.time, w.time + (1 + random(70)) * HOUR]);
    w.time = outages.at(-1)?.[0] === w.time ? outages.at(-1)[1] : next;
  }

  // Worked out from the calendar alone: summer time is from 10 March at 07:00 to 3 November at 06:00 UTC.
  const [spring, autumn] = [Date.parse("2030-03-10T07:00Z"), Date.parse("2030-11-03T06:00Z")];
  const daily = (hour) =>
    Array.from({ length: 365 }, (_, day) => {
      const winter = start + (day * 24 + hour) * HOUR;
      return winter >= spring && winter - HOUR < autumn ? Math.max(spring, winter - HOUR) : winter;
    });
  const due = {
    skipped: daily(2.5),
    repeated: daily(1.5),
    every: Array.from({ length: 515 }, (_, index) => start + (index + 1) * 17 * HOUR),
    once: [Date.parse("2030-07-04T12:00Z")],
  };
  expect(outages.length).toBeGreaterThan(20);
  for (const [name, times] of Object.entries(due)) {
    const expected = new Set(
      times.map((time) => outages.find(([from, to]) => from < time && time <= to)?.[1] ?? time),
    );
    expect(
      w.times(name).filter((time) => time < end),
      name,
    ).toEqual([...expected].filter((time) => time < end));
  }
});

it("backs off after failures, tells the owner once, and again only after a success", async () => {
  let status = "error";
  const w = world("2030-01-01T00:00Z", () => ({ status, summary: "down" }));
  await w.add("job", { kind: "every", everyMs: 10_000 });
  await w.runUntil(w.time + 2 * HOUR);
  expect(
    w
      .times("job")
      .map((time, index, all) => (time - all[index - 1]) / 1000)
      .slice(1),
  ).toEqual([30, 60, 300, 900, 3600]);
  expect(w.told).toEqual([expect.stringContaining("down")]);
  status = "ok";
  await w.runUntil(w.time + HOUR / 2);
  status = "error";
  await w.runUntil(w.time + HOUR / 2);
  expect(w.told).toHaveLength(2);
});

it("pauses after three failures that will not pass, with one notice in 14 days", async () => {
  const w = world("2030-01-01T00:00Z", () => ({ status: "error", summary: "401", lasting: true }));
  await w.add("beat", { kind: "every", everyMs: HOUR / 2 });
  await w.runUntil(w.time + 14 * 24 * HOUR);
  expect([w.ran.size, w.told.length, (await w.book.get("beat")).enabled]).toEqual([3, 1, false]);
});

it("skips runs once the allowance is spent, until it renews", async () => {
  const given = [];
  const w = world(
    "2030-01-01T00:00Z",
    ({ usd }) => given.push(usd) && { status: "ok", summary: "", usage: { tokens: 1, cost: 1, unpriced: 0 } },
  );
  await w.add("job", { kind: "every", everyMs: HOUR }, { allowance: { dailyUsd: 2, monthlyUsd: 3 } });
  await w.runUntil(w.time + 72 * HOUR);
  expect(given).toEqual([2, 1, 1]);
});

it.each([
  [{ kind: "at", at: "2029-01-01" }, "past"],
  [{ kind: "at", at: "tomorrow 5" }, "not a time"],
  [{ kind: "cron", expr: "0 25 * * *" }, "Cannot schedule"],
  [{ kind: "cron", expr: "0 9 * * *", tz: "Seoul" }, "time zone"],
  [{ kind: "cron", expr: "0 0 30 2 *" }, "never comes"],
])("refuses %j", (schedule, cause) => expect(() => world("2030-01-01").add("x", schedule)).toThrow(cause));

it("estimates from the prompt, then from real runs, and never takes an unknown price for zero", () => {
  const price = { input: 1, output: 10, cacheRead: 0, cacheWrite: 0 };
  expect(runsPerMonth({ kind: "cron", expr: "0 9 * * *", tz: "UTC" }, 0)).toBe(30);
  expect(estimate(30, [], { tokens: 1000, price })).toMatchObject({
    monthlyTokens: 39_000,
    monthlyUsd: 0.12,
    basis: "prompt",
  });
  expect(
    estimate(30, [{ status: "ok", usage: { tokens: 10, cost: 2, unpriced: 0 } }], { tokens: 1000, price }),
  ).toMatchObject({ monthlyTokens: 300, monthlyUsd: 60 });
  expect(estimate(30, [], { tokens: 1000 })).toMatchObject({
    monthlyUsd: null,
    summary: expect.stringContaining("unknown"),
  });
});

describe("a heartbeat", () => {
  it.each([undefined, "", "# Checklist\n\n- [ ]\n<!-- add\nitems -->\n```markdown\n```"])(
    "has nothing to ask for the checklist %j",
    (checklist) => {
      expect(heartbeatMessage({}, checklist)).toBeUndefined();
    },
  );

  it.each([
    ["HEARTBEAT_OK", ""],
    ["All quiet. **HEARTBEAT_OK**", ""],
    ["The word HEARTBEAT_OK is odd", "The word HEARTBEAT_OK is odd"],
    [`HEARTBEAT_OK ${"x".repeat(301)}`, "x".repeat(301)],
  ])("reports %#", (reply, report) => expect(heartbeatReport(reply)).toBe(report));

  it("keeps to hours that run past midnight, in the user's zone", () => {
    const at = (clock) =>
      isActiveHour(
        { activeHours: { start: "22:00", end: "6:00" } },
        Date.parse(`2030-01-01T${clock}+09:00`),
        "Asia/Seoul",
      );
    expect(["21:59", "22:00", "00:00", "05:59", "06:00"].map(at)).toEqual([false, true, true, true, false]);
    expect(["1h30m", "45", "0m"].map(parseDuration)).toEqual([5_400_000, 2_700_000, 0]);
  });
});

describe("a corrected clock", () => {
  const START = "2031-03-05T08:30:00Z";
  const YEAR = 365 * 24 * HOUR;
  const HOURLY = { kind: "every", everyMs: HOUR };
  const DAILY = { kind: "cron", expr: "0 9 * * *", tz: "UTC" };

  it.each([
    [HOURLY, false, HOUR],
    [HOURLY, true, HOUR],
    [DAILY, false, HOUR / 2],
    [DAILY, true, HOUR / 2],
  ])("brings %j back from a year ahead (added there: %s)", async (schedule, isAddedAhead, wait) => {
    const state = world(START);
    if (!isAddedAhead) await state.add("job", schedule);
    state.time += YEAR;
    if (isAddedAhead) await state.add("job", schedule);
    await state.tick();
    state.time -= YEAR;
    expect(await state.tick()).toBe(state.time + wait);
    state.time += wait;
    await state.tick();
    expect(state.times("job").at(-1)).toBe(state.time);
    expect(await state.tick()).toBe(state.time + (schedule === DAILY ? 24 * HOUR : HOUR));
  });

  it("does not run a job again when the clock steps back over its time", async () => {
    const state = world(START);
    await state.add("job", DAILY);
    state.time += HOUR / 2;
    await state.tick();
    state.time -= HOUR;
    expect(await state.tick()).toBe(state.time + 25 * HOUR);
  });

  it("waits for a start that was put in the future", async () => {
    const state = world(START);
    await state.add("job", { ...HOURLY, anchorMs: state.time + YEAR });
    expect(await state.tick()).toBe(state.time + YEAR);
  });
});

it.each([
  ["2031-03-05T09:00:00", "Asia/Seoul", "2031-03-05T00:00:00Z"],
  ["2031-07-05 09:00", "America/New_York", "2031-07-05T13:00:00Z"],
  ["2031-03-05", "Asia/Seoul", "2031-03-04T15:00:00Z"],
  ["2031-03-05T09:00:00+01:00", "Asia/Seoul", "2031-03-05T08:00:00Z"],
  ["2031-03-05T09:00:00", undefined, "2031-03-05T09:00:00Z"],
])("reads the time %s in %s", async (at, tz, expected) => {
  const state = world("2031-01-01T00:00:00Z");
  await state.add("job", { kind: "at", at, tz });
  expect(await state.tick()).toBe(Date.parse(expected));
});

it("makes no request for OpenClaw's stock checklist, until a task is added", () => {
  const stock =
    "```markdown\n# Tasks go below.\n```\n\n## Related\n\n- [Heartbeat config](/gateway/config-agents)\n";
  for (const file of [
    stock,
    stock.replaceAll("\n", "\r\n"),
    `---\ntitle: "A"\nread_when:\n  - b\n---\n${stock}`,
  ])
    expect(heartbeatMessage({}, file)).toBeUndefined();
  for (const file of [
    `${stock}- Check the mail`,
    `- [Is it up?](https://example.com)\n${stock}`,
    "---\n- Call\n---",
  ])
    expect(heartbeatMessage({}, file)).toContain(file.trim());
});
