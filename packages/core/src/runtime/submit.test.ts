import { expect, it } from "vitest";
import { GROUP, gatedTool, setup } from "../harness.fixture.js";
import { createRuntime } from "../index.js";
import { memoryRecords, memoryStore, reply, scriptedModel, toolCall } from "../testing/index.js";

function counting() {
  const storage = { store: memoryStore(), commandKeys: memoryRecords() };
  const world = { count: 0, model: scriptedModel([], { otherwise: () => reply("ok") }) };
  const commands = [{ name: "count", description: "", run: () => ({ reply: String(++world.count) }) }];
  const agent = () => ({ model: world.model, extensions: [{ name: "counter", commands }] });
  return Object.assign(world, { start: () => createRuntime({ ...storage, agent }) });
}

it("runs a slash command once for one key, also after a restart", async () => {
  const world = counting();
  const runtime = world.start();
  const input = { text: "/count", key: "k" };
  const [first, second] = await Promise.all([runtime.submit(input), runtime.submit(input)]);
  expect([(await first.done).text, (await second.done).text, second.status]).toEqual(["1", "1", "duplicate"]);
  expect((await (await world.start().submit(input)).done).text).toContain("not run again");
  expect((await (await runtime.submit({ ...input, key: "other" })).done).text).toBe("2");
});

it.each(["/new", "/new hello"])("starts one session when %s is sent again", async (text) => {
  const world = counting();
  const runtime = world.start();
  const first = await runtime.submit({ text, key: "k" });
  await first.done;
  for (const next of [runtime, world.start()]) {
    const again = await next.submit({ text, key: "k" });
    await again.done;
    expect([again.status, again.session]).toEqual(["duplicate", first.session]);
  }
  expect(world.model.requests).toHaveLength(text === "/new" ? 0 : 1);
});

it("labels each guest's message that joins a turn", async () => {
  const gate = gatedTool();
  const { runtime, said } = setup([toolCall("wait", {}), reply("ok")], {
    extensions: [{ name: "gate", tools: [gate.tool] }],
  });
  await runtime.submit({ text: "start", origin: GROUP });
  await gate.started;
  const guest = { origin: { ...GROUP, sender: "guest" }, instructions: "From a guest." };
  await runtime.submit({ ...guest, text: "one" });
  const { done } = await runtime.submit({ ...guest, text: "two" });
  gate.finish();
  await done;
  expect(said().slice(-4).join("|")).toMatch(/From a guest.\|one\|.*From a guest.\|two$/s);
});

it("carries what was said unasked into the session that follows an expired one", async () => {
  const { runtime, clock, send, said } = setup([reply("Old answer."), reply("Rain at noon."), reply("ok")], {
    resetRule: () => ({ idleMinutes: 60 }),
  });
  await send("old question");
  clock.time += 7_200_000;
  await send("weather", { origin: { source: "schedule", sender: "owner", chat: "direct" } });
  await runtime.sessions.tell({}, "The backup is done.");
  await send("tell me more");
  expect(said().join()).toMatch(/Rain at noon.*backup is done.*tell me more/s);
  expect(said().join()).not.toMatch(/old /i);
});
