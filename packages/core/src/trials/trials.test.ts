import { describe, expect, it } from "vitest";
import { gatedTool, setup, tool } from "../harness.fixture.js";
import { textOf } from "../index.js";
import { reply, scriptedModel, toolCall } from "../testing/index.js";

async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** Looks things up when asked to, and is polite about the weather only if its instructions say so. */
function rules({ system, messages }) {
  const last = messages.at(-1);
  const said = textOf(last.content);
  if (last.role === "toolResult") return reply(`It says ${said}`);
  if (said.includes("look"))
    return toolCall("lookup", { city: system.includes("Busan") ? "Busan" : "Seoul", days: 1 });
  return reply(
    said.includes("weather") && system.includes("polite") ? "Lovely, thank you." : `Seen ${messages.length}.`,
  );
}

async function talked() {
  let runs = 0;
  const world = setup([], {
    script: { otherwise: rules },
    tools: [tool("lookup", () => `run ${++runs}`)],
    instructions: "Be brief.",
  });
  for (const text of ["hello", "weather?", "look it up"]) await world.send(text);
  const session = await world.runtime.sessions.require({});
  async function replay(options) {
    const recordings = (await all(world.runtime.trials.recordings(session))).reverse();
    const turns = [];
    for (const recording of recordings)
      turns.push(await world.runtime.trials.replay(session, recording, options));
    return turns;
  }
  return { world, session, replay, runs: () => runs };
}

describe("a rehearsal", () => {
  it("sees the conversation, adds nothing to it, and is paid for", async () => {
    const { world } = await talked();
    const before = await world.entries();
    expect(await world.runtime.trials.rehearse({ text: "and now?" })).toMatchObject({
      status: "ok",
      text: "Seen 9.",
    });
    expect(await world.entries()).toEqual(before);
    expect((await all(world.ledger.rows("default", ""))).at(-1).origin).toBe("rehearsal");
    expect((await world.send("and now?")).text).toBe("Seen 9.");
  });

  it("starts no session, tells no extension of its end, and keeps to the cap", async () => {
    const ended = [];
    const world = setup([reply("one")], {
      budget: { dailyTokens: 1 },
      extensions: [{ name: "x", turnEnded: (result) => ended.push(result) }],
    });
    await world.runtime.trials.rehearse({ text: "hi" });
    expect([await world.runtime.sessions.find({}), ended]).toEqual([undefined, []]);
    expect((await world.runtime.trials.rehearse({ text: "hi" })).error.code).toMatch(/budget/);
  });

  it("leaves a running turn alone", async () => {
    const gate = gatedTool();
    const world = setup([toolCall("wait"), reply("rehearsed"), reply("real")], { tools: [gate.tool] });
    const real = world.send("go");
    await gate.started;
    expect((await world.runtime.trials.rehearse({ text: "what if" })).text).toBe("rehearsed");
    gate.finish();
    expect([(await real).text, gate.runs]).toEqual(["real", 1]);
  });
});

describe("a replay", () => {
  it("makes the very same requests when nothing changed, and runs no tool", async () => {
    const { world, replay, runs } = await talked();
    const original = world.model.requests.splice(0);
    world.clock.time += 86_400_000;
    expect((await replay()).map(({ changed }) => changed)).toEqual([false, false, false]);
    expect(world.model.requests).toEqual(original);
    expect(runs()).toBe(1);
  });

  it("names the turns that an edit affects, and a call that was never recorded", async () => {
    const { world, replay, runs } = await talked();
    world.definition.instructions = "Be polite.";
    expect((await replay()).map(({ changed }) => changed)).toEqual([false, true, false]);
    world.definition.instructions = "You live in Busan.";
    expect((await replay())[2].calls).toEqual([
      { tool: "lookup", args: { city: "Busan", days: 1 }, recorded: false },
    ]);
    expect(runs()).toBe(1);
  });

  it("uses another model when told to, and ends one that never stops calling", async () => {
    const { world, replay } = await talked();
    const other = scriptedModel([], { id: "other", otherwise: toolCall("lookup") });
    world.definition.fallbacks = [other];
    const [first] = await replay({ model: "scripted/other" });
    expect([first.error.code, first.calls.length]).toEqual(["step_limit", 4]);
  });

  it("brings a steering input in at the step where it came", async () => {
    const gate = gatedTool();
    const world = setup([toolCall("wait"), reply("both"), toolCall("wait"), reply("both")], {
      tools: [gate.tool],
    });
    const done = world.send("first");
    await gate.started;
    await world.runtime.submit({ text: "second" });
    gate.finish();
    await done;
    const session = await world.runtime.sessions.require({});
    const [recording, ...others] = await all(world.runtime.trials.recordings(session));
    await world.runtime.trials.replay(session, recording);
    expect([others, world.model.requests.slice(2)]).toEqual([[], world.model.requests.slice(0, 2)]);
  });
});

describe("past steps", () => {
  it("give back each request as it was sent, and say where the cache broke", async () => {
    const { world, session } = await talked();
    world.definition.instructions = "Be polite.";
    await world.send("an edit is appended");
    world.definition.tools = [];
    await world.send("a tool went");
    await world.send("think", { thinking: "high" });
    world.definition.compaction = { keepRecentTokens: 1, model: scriptedModel([reply("A summary.")]) };
    const sent = [...world.model.requests];
    await world.runtime.sessions.compact({});
    await world.send("after a summary", { thinking: "high" });

    const steps = await all(world.runtime.trials.steps(session));
    expect(steps.map((step) => step.request())).toEqual([...sent, world.model.requests.at(-1)]);
    expect(steps.map(({ broke }) => broke?.cause)).toEqual([...Array(5), "tools", "thinking", "compaction"]);
  });

  it("leave out a note that came while the request was on its way", async () => {
    const world = setup([async () => world.runtime.sessions.tell({}, "late").then(() => reply("one"))]);
    await world.send("hi");
    const [step] = await all(world.runtime.trials.steps(await world.runtime.sessions.require({})));
    expect(step.request()).toEqual(world.model.requests[0]);
  });
});

it("takes none of OpenClaw's notices for a reply or a step", async () => {
  const world = setup();
  const session = { agentId: "default", sessionId: "old", sessionKey: "agent:default:main" };
  const said = (role, text, provider, model) => ({
    role,
    content: [{ type: "text", text }],
    provider,
    model,
  });
  const lines = [
    said("user", "hello"),
    said("assistant", "Hi.", "mock", "m1"),
    said("assistant", "Help: /new", "openclaw", "gateway-injected"),
    said("user", "/status"),
    said("assistant", "Uptime: 1 h", "openclaw", "gateway-injected"),
  ].map((message, index) => ({
    type: "message",
    id: `e${index}`,
    parentId: index > 0 ? `e${index - 1}` : null,
    timestamp: new Date(0),
    message,
  }));
  const writer = await world.store.acquire(session, new AbortController().signal);
  await writer.append(
    [{ type: "session", version: 3, id: "old" }, ...lines].map((line) => JSON.stringify(line)),
  );
  await writer.release();
  expect(await all(world.runtime.trials.recordings(session))).toMatchObject([
    { reply: "Hi.", model: "mock/m1" },
  ]);
  expect(await all(world.runtime.trials.steps(session))).toMatchObject([{ number: 1, text: "Hi." }]);
});
