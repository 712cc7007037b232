import { describe, expect, it } from "vitest";
import { setup, tool } from "../harness.fixture.js";
import { ModelError, usageReport } from "../index.js";
import { hang, reply, scriptedModel, toolCall } from "../testing/index.js";

const failure = (kind, retryAfterMs) => new ModelError(kind, `it is ${kind}`, { retryAfterMs });
const USAGE = { input: 1000, output: 100, cacheRead: 3000, cacheWrite: 0 };
const PRICE = { input: 1000, output: 5000, cacheRead: 100, cacheWrite: 0 };

describe("a model that fails", () => {
  it.each(["overloaded", "rate_limit", "auth"])(
    "is passed over visibly when %s, and tried again later",
    async (kind) => {
      const small = scriptedModel([], { id: "small", otherwise: reply("small") });
      const other = scriptedModel([], { provider: "other" });
      const { send, model, clock } = setup([failure(kind), reply("large")], { fallbacks: [small, other] });
      expect(await send("one")).toMatchObject({
        text: "small",
        notices: [expect.stringContaining("scripted/small answered in place of scripted/model")],
      });
      expect((await send("two")).notices).toHaveLength(1);
      expect(model.requests).toHaveLength(1);
      clock.time += 31_000;
      expect(await send("three")).toMatchObject({ text: "large", notices: [] });
      expect(other.requests).toEqual([]);
    },
  );

  it("is asked again no sooner than it said", async () => {
    const { send, clock } = setup([failure("rate_limit", 7000), reply("ok")]);
    expect((await send("go")).text).toBe("ok");
    expect(clock.sleeps).toEqual([7000]);
  });

  it("is not waited for when it asks for an hour", async () => {
    const { send, clock } = setup([failure("rate_limit", 3_600_000)]);
    expect((await send("go")).error.message).toContain("pause of 3600 s");
    expect(clock.sleeps).toEqual([]);
  });

  it("leaves the session free, with the message in it, once the turn has failed", async () => {
    const { send, said, clock } = setup([...Array(3).fill(failure("rate_limit")), reply("ok")]);
    expect((await send("first")).error.code).toBe("model_rate_limit");
    clock.sleeps.length = 0;
    expect((await send("second")).text).toBe("ok");
    expect([said(), clock.sleeps]).toEqual([
      ["first", expect.stringContaining("not carried out"), "second"],
      [],
    ]);
  });

  it("is not replaced after a refusal", async () => {
    const spare = scriptedModel([], { id: "spare" });
    expect((await setup([failure("refused")], { fallbacks: [spare] }).send("go")).error.code).toBe(
      "model_refused",
    );
    expect(spare.requests).toEqual([]);
  });

  it("is given up on when its stream stalls, and what it streamed is taken back", async () => {
    const { send, runtime, said } = setup([hang("stuck"), reply("ok"), reply("again")], { stallMs: 20 });
    const events = [];
    runtime.subscribe(({ type, text }) => ["delta", "retract"].includes(type) && events.push(text ?? type));
    await send("go");
    expect(events).toEqual(["stuck", "retract", "ok"]);
    await send("next");
    expect(said()).toEqual(["go", "ok", "next"]);
  });
});

describe("spending", () => {
  const hungry = {
    script: { price: PRICE, otherwise: { ...toolCall("t"), usage: USAGE } },
    tools: [tool("t", () => "fine")],
  };

  it.each([
    [{ dailyUsd: 3 }, "dailyUsd"],
    [{ monthlyUsd: 3 }, "monthlyUsd"],
    [{ dailyTokens: 8000 }, "dailyTokens"],
  ])(
    "stops before the request that follows %j, across a restart and for that agent alone",
    async (budget, name) => {
      const world = setup([], { ...hungry, budget });
      expect((await world.send("go")).error).toEqual({
        code: "budget_exceeded",
        message: expect.stringContaining(`budget.${name}`),
      });
      world.restart();
      await world.runtime.sessions.delete({});
      expect((await world.send("more")).error.code).toBe("budget_exceeded");
      expect(world.model.requests).toHaveLength(2);
      await world.send("go", { agentId: "other" });
      expect(world.model.requests).toHaveLength(4);
      world.clock.time += 86_400_000;
      await world.send("tomorrow");
      expect(world.model.requests).toHaveLength(name === "monthlyUsd" ? 4 : 6);
    },
  );

  it("will not keep a dollar cap by taking an unknown price for zero", async () => {
    const { send, model } = setup([reply("ok")], { budget: { dailyUsd: 1 } });
    expect((await send("go")).error.code).toBe("price_unknown");
    expect(model.requests).toEqual([]);
  });

  it("keeps a turn within its allowance, and charges the agent named", async () => {
    const { send, ledger } = setup([], hungry);
    expect((await send("go", { allowance: { tokens: 1 }, chargeTo: "parent" })).usage.requests).toBe(1);
    expect([
      (await ledger.totals("parent", "2030")).requests,
      (await ledger.totals("default", "2030")).requests,
    ]).toEqual([1, 0]);
  });

  it("counts failures and summaries too", async () => {
    const { send, ledger } = setup([failure("overloaded"), reply("ok", { usage: USAGE }), reply("summary")], {
      script: { price: PRICE },
    });
    await send("hello there");
    await send("/compact");
    const { rows, total } = await usageReport(ledger, {
      agentIds: ["default"],
      fromDay: "2030",
      by: ["origin"],
    });
    expect(rows).toMatchObject([
      { origin: "compaction", requests: 1 },
      { origin: "user", requests: 2, cost: 1.8, cacheHitRate: 0.75 },
    ]);
    expect(total.requests).toBe(3);
  });
});
