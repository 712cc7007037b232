import { expect, it } from "vitest";
import { durationMs, isOpenWorkCode, leavesWorkOpen, valueAt } from "./index.js";
import { simpleCommandsOf } from "./shell/index.js";

it("reads durations, and nothing else", () => {
  expect(["90s", "1h30m", "1.5d"].map(durationMs)).toEqual([90_000, 5_400_000, 129_600_000]);
  for (const text of ["", "5", "m", "1w", "-1s", "1h 2m"]) expect(durationMs(text)).toBeUndefined();
});

it.each([
  [{ code: "shutting_down" }, true, true],
  [{ code: "storage_failed", passing: true }, true, true],
  [{ code: "storage_failed" }, true, false],
  [{ code: "model_auth", passing: true }, false, false],
])("knows whether %j leaves work open", (error, forWaiter, forWorker) => {
  expect([isOpenWorkCode(error.code), leavesWorkOpen(error)]).toEqual([forWaiter, forWorker]);
});

it("follows a path through own keys and indexes only", () => {
  expect(valueAt({ a: [{ b: 1 }] }, ["a", 0, "b"])).toBe(1);
  expect(valueAt({ a: {} }, ["a", "constructor"])).toBeUndefined();
});

it("lists the commands of a plain line, and of no other", () => {
  const commands = simpleCommandsOf("ls -l | wc && time pwd");
  expect(commands.map(({ name, prefixed }) => [name.value, prefixed])).toEqual([
    ["ls", false],
    ["wc", false],
    ["pwd", true],
  ]);
  for (const line of ["A=1 ls", "if ls; then pwd; fi", "(ls)", "ls 'open"])
    expect(simpleCommandsOf(line)).toBeUndefined();
});
