import { createRuntime, textOf } from "@openclaw/core";
import {
  hang,
  memoryLedger,
  memoryRecords,
  memoryStore,
  reply,
  scriptedModel,
  toolCall,
} from "@openclaw/core/testing";
import { expect, it, vi } from "vitest";
import { Family, subagents } from "./index.js";

/** A message `<tool> <json>` makes the model call that tool, and `hang` makes it wait while `world.hangs` is set. */
function team(options = {}) {
  const storage = { store: memoryStore(), ledger: memoryLedger() };
  const records = memoryRecords();
  const world = { ...storage, hangs: true };
  world.model = scriptedModel([], {
    otherwise(request, respond) {
      const last = request.messages.at(-1);
      const text = textOf(last.content).replace(/^\[.*?\] /, "");
      const [, name, args] = (last.role === "user" && /^(\w+) (\{.*)/s.exec(text)) || [];
      if (text === "hang" && world.hangs) return hang()(request, respond);
      if (text === "wait")
        return new Promise((resolve) => Object.assign(world, { release: () => resolve(reply("ok")) }));
      return name ? toolCall(name, JSON.parse(args)) : reply(`${request.system}: ${text}`);
    },
  });
  world.start = () => {
    world.runtime = createRuntime({
      ...storage,
      agent: (id) => ({ model: world.model, instructions: id, extensions: [extension] }),
    });
    world.family = new Family(records, world.runtime, (error) => expect.unreachable(error));
    const extension = subagents({ runtime: world.runtime, family: world.family, ...options });
  };
  world.call = async (name, args, more) =>
    (await (await world.runtime.submit({ text: `${name} ${JSON.stringify(args)}`, ...more })).done).text;
  world.results = async () => {
    await world.family.settled("agent:default:main");
    const found = [];
    for await (const { entry } of world.runtime.sessions.entries(await world.runtime.sessions.require({}))) {
      if (entry.type === "user" && entry.from.origin.source === "subagent") found.push(textOf(entry.content));
    }
    return found;
  };
  world.start();
  return world;
}

const nested = (task) => ({ task: `sessions_spawn ${JSON.stringify({ task })}` });

it("brings a child's result to its parent once, across a restart", async () => {
  const world = team();
  await world.call("sessions_spawn", { task: "hang", label: "slow" });
  await world.runtime.close();
  world.hangs = false;
  world.start();
  await Promise.all([world.family.resume(), world.family.resume(), world.runtime.start()]);
  expect(await world.results()).toEqual([expect.stringMatching(/"slow" has finished[\s\S]*default: hang/)]);
  expect(await world.family.children()).toEqual([]);
});

it("waits for a child's own children, and stops at the depth limit", async () => {
  const world = team();
  await world.call("sessions_spawn", nested(nested("too deep").task));
  expect(await world.results()).toEqual([expect.stringContaining("maxSpawnDepth is 2")]);
});

it("stops the whole tree with an idle parent, and wakes nobody", async () => {
  const world = team({ config: { maxChildrenPerAgent: 1 } });
  await world.call("sessions_spawn", nested("hang"));
  await vi.waitUntil(async () => (await world.family.children()).length === 2);
  expect(await world.call("sessions_spawn", { task: "one too many" })).toContain("maxChildrenPerAgent");
  expect((await (await world.runtime.submit({ text: "/stop" })).done).text).toBe("Stopped.");
  expect([await world.results(), await world.family.children()]).toEqual([[], []]);
  await world.runtime.close({ graceMs: 30_000 });
  expect(await world.store.unfinished()).toEqual([]);
});

it("runs another agent only if allowed, as itself, at the parent's expense", async () => {
  expect(await team().call("sessions_spawn", { task: "hi", agentId: "other" })).toContain("allowAgents");
  const world = team({ config: { allowAgents: ["other"] } });
  await world.call("sessions_spawn", { task: "hi", agentId: "other" });
  expect(await world.results()).toEqual([expect.stringContaining("other: hi")]);
  const requests = async (id) => (await world.ledger.totals(id, "")).requests;
  expect([await requests("default"), await requests("other")]).toEqual([4, 0]);
});

it.each([
  [{}, false],
  [{ agentToAgent: { enabled: true, allow: ["other"] } }, false],
  [{ agentToAgent: { enabled: true }, sessions: { visibility: "tree" } }, false],
  [{ agentToAgent: { enabled: true, allow: ["other", "default"] } }, true],
])("with %j, reaches another agent's sessions: %s", async (reach, allowed) => {
  const world = team({ reach });
  await (await world.runtime.submit({ agentId: "other", text: "marker" })).done;
  const replies = [
    await world.call("sessions_list", { agentId: "other" }),
    await world.call("sessions_history", { sessionKey: " AGENT:Other:main" }),
    await world.call("sessions_send", { agentId: "other", message: "marker" }),
  ];
  expect(replies.map((text) => text.includes("marker"))).toEqual([allowed, allowed, allowed]);
});

it("gives a group no view of other sessions, and a guest no tool at all", async () => {
  const { runtime } = team();
  const names = async (sender, chat) =>
    (await runtime.preview({}, { source: "user", sender, chat })).tools.map(({ name }) => name);
  expect([await names("owner", "group"), await names("guest", "direct")]).toEqual([
    ["sessions_spawn", "subagents"],
    [],
  ]);
});

it("keeps a result until its parent's queue has room", async () => {
  const world = team();
  const running = await world.runtime.submit({ text: "wait", mode: "followup" });
  await vi.waitFor(() => expect(world.model.requests).toHaveLength(1));
  for (let n = 0; n < 20; n++) await world.runtime.submit({ text: `m${n}`, mode: "followup" });
  const submit = vi.spyOn(world.runtime, "submit");
  const parent = { ...running.session, origin: { source: "user", sender: "owner", chat: "direct" } };
  await world.family.spawn({ task: "count", agentId: "default" }, parent, {});
  await vi.waitFor(() =>
    expect(submit.mock.settledResults.map(({ value }) => value?.code)).toContain("queue_full"),
  );
  world.release();
  expect(await world.results()).toEqual([expect.stringContaining("default: count")]);
});
