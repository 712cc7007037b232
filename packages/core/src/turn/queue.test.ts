import { expect, it } from "vitest";
import { gatedTool, setup } from "../harness.fixture.js";
import { reply, toolCall } from "../testing/index.js";

/** Sends "b" and "c" while the turn for "a" is in a tool. */
async function duringTurn(more, definition = {}) {
  const gate = gatedTool();
  const world = setup([toolCall("wait")], {
    script: { otherwise: reply("ok") },
    tools: [gate.tool],
    ...definition,
  });
  const first = await world.runtime.submit({ text: "a", key: "a" });
  await gate.started;
  const later = await Promise.all(["b", "c"].map((key) => world.runtime.submit({ text: key, key, ...more })));
  const finish = () => {
    gate.finish();
    return Promise.all([first, ...later].map(({ done }) => done));
  };
  return { ...world, finish };
}

it.each([
  ["steer", ["abc", "abc", "abc"]],
  ["followup", ["a", "b", "c"]],
  ["collect", ["a", "bc", "bc"]],
])("in %s mode, turns answer %j", async (mode, expected) => {
  const results = await (await duringTurn({}, { queueMode: () => mode })).finish();
  expect(results.map(({ inputs }) => inputs.join(""))).toEqual(expected);
});

it("in interrupt mode, stops the running turn and keeps every input in the history", async () => {
  const { finish, said } = await duringTurn({ mode: "interrupt" });
  const results = await finish();
  expect([results[0].status, results[2].status]).toEqual(["aborted", "ok"]);
  expect(said().filter((text) => text.length === 1)).toEqual(["a", "b", "c"]);
});

it.each([
  ["another front end", { origin: { source: "user", sender: "owner", chat: "direct", channel: "telegram" } }],
  ["a timer", { origin: { source: "schedule", sender: "owner", chat: "direct" } }],
  ["a choice of thinking level", { thinking: "high" }],
])("does not let an input with %s join the running turn", async (_, more) => {
  expect((await (await duringTurn(more)).finish())[0].inputs).toEqual(["a"]);
});

it("ignores a repeated key, during the turn and after a restart, and gives the first result", async () => {
  const world = await duringTurn({ mode: "followup" });
  const during = await world.runtime.submit({ text: "a again", key: "a" });
  await world.finish();
  const requests = world.model.requests.length;
  const fresh = setup([], { store: world.store });
  const after = await fresh.runtime.submit({ text: "b again", key: "b" });
  expect([during.status, after.status]).toEqual(["duplicate", "duplicate"]);
  expect(await after.done).toMatchObject({ status: "ok", text: "ok", inputs: ["b"] });
  expect((await during.done).inputs).toEqual(["a"]);
  expect([world.model.requests.length, fresh.model.requests.length]).toEqual([requests, 0]);
});

it("refuses an input when the queue is full, instead of dropping an acknowledged one", async () => {
  const { runtime, finish } = await duringTurn({ mode: "followup" }, { queueCap: 2 });
  await expect(runtime.submit({ text: "d" })).rejects.toMatchObject({ code: "queue_full" });
  expect((await finish()).map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
});

it("/stop ends the turn and drops what was waiting", async () => {
  const { send, finish, model } = await duringTurn({ mode: "followup" });
  expect((await send("/stop")).text).toBe("Stopped.");
  expect((await finish()).map(({ status }) => status)).toEqual(["aborted", "aborted", "aborted"]);
  expect(model.requests).toHaveLength(1);
});

it("aborts one waiting input alone", async () => {
  const { runtime, finish } = await duringTurn({ mode: "followup" });
  expect(await runtime.abort({}, "b")).toEqual(["b"]);
  expect((await finish()).map(({ status }) => status)).toEqual(["ok", "aborted", "ok"]);
});
