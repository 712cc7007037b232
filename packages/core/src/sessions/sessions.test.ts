import { describe, expect, it } from "vitest";
import { GUEST, gatedTool, setup } from "../harness.fixture.js";
import { OWNER } from "../index.js";
import { reply, scriptedModel, toolCall } from "../testing/index.js";

const chatty = (definition) => setup([], { script: { otherwise: reply("ok") }, ...definition });

describe("slash commands", () => {
  it("answer without a model", async () => {
    const { send, model } = chatty();
    await send("hi");
    const texts = [];
    for (const name of ["status", "context", "usage", "model", "think", "help", "STOP"])
      texts.push((await send(`/${name}`)).text);
    expect(texts.join("\n")).toMatch(
      /Context: \d+ of 200000[\s\S]*History:[\s\S]*cost unknown[\s\S]*scripted\/model[\s\S]*\/compact[\s\S]*Nothing is running/,
    );
    expect(model.requests).toHaveLength(1);
  });

  it("set the model and thinking level of one session, across a restart", async () => {
    const other = scriptedModel([reply("other")], { id: "other" });
    const world = chatty({ fallbacks: [other] });
    expect((await world.send("/model nope")).error.code).toBe("model_unknown");
    expect((await world.send("/think hard")).error.message).toContain("one of");
    await world.send("/model scripted/other");
    await world.send("/think high");
    world.restart();
    expect([(await world.send("hi")).text, (await world.send("hi", { sessionKey: "b" })).text]).toEqual([
      "other",
      "ok",
    ]);
    expect(other.requests[0].thinking).toBe("high");
  });

  it("lead out of a session whose model is no longer configured", async () => {
    const world = chatty({ fallbacks: [scriptedModel([], { id: "other" })] });
    await world.send("/model scripted/other");
    world.definition.fallbacks = [];
    expect((await world.send("hi")).error.message).toContain("/model default");
    await world.send("/model default");
    expect((await world.send("hi")).text).toBe("ok");
  });

  it("leave paths, unknown names and a guest's commands to the model", async () => {
    const { send, model } = chatty();
    await send("/etc/hosts is what?");
    await send("/unknown");
    await send("/usage", { origin: GUEST, sessionKey: "guest" });
    expect(model.requests).toHaveLength(3);
  });

  it("can come from an extension, and become an input", async () => {
    const { send, said } = chatty({
      extensions: [
        {
          name: "x",
          commands: [{ name: "날씨", description: "", run: (city) => ({ input: `Weather in ${city}` }) }],
        },
      ],
    });
    await send("/날씨 부산".normalize("NFD"));
    expect(said()[0].normalize()).toBe("Weather in 부산");
  });
});

describe("a reset", () => {
  it.each([{}, { sessionId: "fixed" }])(
    "starts afresh at %j and keeps the old conversation on record",
    async (target) => {
      const world = chatty();
      await world.send("old", target);
      const old = await world.runtime.sessions.require(target);
      expect((await world.send("/reset", target)).text).toBe("Started a new session.");
      world.restart();
      await world.send("new", target);
      expect(world.said()).toEqual(["new"]);
      expect((await world.runtime.sessions.inspect(old)).title).toBe("old");
    },
  );

  it.each([
    [undefined, 100 * 24 * 60, false],
    [{ idleMinutes: 60 }, 59, false],
    [{ idleMinutes: 60 }, 61, true],
    [{ dailyAtHour: 4 }, 6 * 60 + 59, false],
    [{ dailyAtHour: 4 }, 7 * 60 + 1, true],
  ])("by the rule %j, after %i minutes from 21:00 in Seoul: %s", async (rule, minutes, resets) => {
    const world = chatty({ resetRule: () => rule, timeZone: "Asia/Seoul" });
    await world.send("old");
    world.clock.time += minutes * 60_000;
    await world.send("tick", { origin: { ...OWNER, source: "schedule" } });
    await world.send("new");
    expect(world.said().includes("old")).toBe(!resets);
  });
});

describe("a fork", () => {
  it("goes its own way, and takes over no running turn", async () => {
    const gate = gatedTool();
    const world = setup([reply("ok"), toolCall("wait")], {
      script: { otherwise: reply("ok") },
      tools: [gate.tool],
    });
    await world.send("shared");
    const running = world.send("busy");
    await gate.started;
    await world.runtime.sessions.fork({}, { sessionKey: "copy" });
    await world.send("mine", { sessionKey: "copy" });
    expect(world.said()).toEqual(["shared", "ok", "mine"]);
    gate.finish();
    await running;
    expect(world.said()).not.toContain("mine");
    await expect(world.runtime.sessions.fork({}, { sessionKey: "copy" })).rejects.toMatchObject({
      code: "session_exists",
    });
  });
});

it.each([
  [{ agentId: "../b" }, "invalid_agent_id"],
  [{ sessionId: "../../b/sessions/x" }, "invalid_session_id"],
  [{ sessionKey: "session:../x" }, "invalid_session_id"],
  [{ agentId: "a", sessionKey: "agent:b:main" }, "invalid_session_key"],
])("refuses the address %j", async (target, code) => {
  await expect(chatty().send("hi", target)).rejects.toMatchObject({ code });
});
