import { expect, it, vi } from "vitest";
import { nextEvent, setup, tool } from "../harness.fixture.js";
import { reply, toolCall } from "../testing/index.js";

function guarded(verdicts, approver) {
  const run = vi.fn(() => "ran");
  const extensions = verdicts.map((verdict) => ({ name: verdict.kind, policy: () => verdict }));
  return {
    run,
    world: setup([toolCall("t"), reply("done")], { tools: [tool("t", run)], extensions, approver }),
  };
}

it("lets a denial win, without asking", async () => {
  const approver = vi.fn();
  const { run, world } = guarded(
    [{ kind: "allow" }, { kind: "ask", question: "?" }, { kind: "deny", reason: "not today" }],
    approver,
  );
  await world.send("go");
  expect([run.mock.calls, approver.mock.calls]).toEqual([[], []]);
  expect(world.said()[2]).toContain("not today");
});

it.each([
  ["allow-once", 1, 0],
  ["allow-always", 1, 1],
  ["deny", 0, 0],
])("acts on the answer %s", async (decision, runs, remembered) => {
  const remember = vi.fn();
  const { run, world } = guarded([{ kind: "ask", question: "?", remember }], async () => decision);
  await world.send("go");
  expect([run.mock.calls.length, remember.mock.calls.length]).toEqual([runs, remembered]);
});

it("denies when there is nobody to ask, and tells the user why", async () => {
  const { run, world } = guarded([{ kind: "ask", question: "Run it?", hint: "Allow it in the config." }]);
  expect((await world.send("go")).notices[0]).toMatch(/nobody.*Run it\? Allow it in the config\./);
  expect(run).not.toHaveBeenCalled();
});

it("asks an unanswered question again after a restart, under the same id", async () => {
  const { run, world } = guarded([{ kind: "ask", question: "?" }], () => new Promise(() => {}));
  const asked = nextEvent(world.runtime, ({ entry }) => entry?.type === "approval_requested");
  const first = world.send("go");
  const { entry } = await asked;
  await world.runtime.close();
  expect((await first).error.code).toBe("shutting_down");

  world.approver = vi.fn(async () => "allow-once");
  world.restart();
  const ended = nextEvent(world.runtime, ({ type }) => type === "result");
  await world.runtime.start();
  expect((await ended).result.text).toBe("done");
  expect(world.approver.mock.calls[0][0]).toMatchObject({ id: entry.questionId, resumed: true });
  expect(run).toHaveBeenCalledOnce();
});

it("also guards a call made without a model", async () => {
  const { run, world } = guarded([{ kind: "deny", reason: "no" }]);
  await expect(world.runtime.callTool({}, "t", {})).rejects.toMatchObject({ code: "tool_denied" });
  expect(run).not.toHaveBeenCalled();
});
