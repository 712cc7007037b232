import { describe, expect, it } from "vitest";
import * as z from "zod";
import { gatedTool, nextEvent, setup, tool } from "../harness.fixture.js";
import { createAgent, ModelError } from "../index.js";
import { hang, reply, requestProblems, scriptedModel, toolCall } from "../testing/index.js";

describe("a turn", () => {
  it("streams, runs a tool with checked arguments and gives the last reply", async () => {
    const model = scriptedModel([toolCall("add", { a: 2, b: 3 }), reply("다섯")]);
    const add = tool("add", ({ a, b }) => String(a + b), z.object({ a: z.number(), b: z.number() }));
    const streamed = [];
    expect(
      await createAgent({ model, tools: [add] }).ask("2+3?", { onText: (text) => streamed.push(text) }),
    ).toBe("다섯");
    expect(streamed).toEqual(["다섯"]);
    expect(model.requests[1].messages.at(-1)).toMatchObject({
      role: "toolResult",
      content: [{ text: "5" }],
      isError: false,
    });
  });

  it("lets the model read about unknown tools, bad arguments and thrown errors", async () => {
    const malformed = {
      stopReason: "toolUse",
      content: [{ type: "toolCall", id: "m", name: "t", arguments: {}, malformed: '{"n' }],
    };
    const fails = tool("t", () => Promise.reject(new Error("no such file")), z.object({ n: z.number() }));
    const { send, said } = setup(
      [toolCall("nope"), toolCall("t", { n: "x" }), toolCall("t", { n: 1 }), malformed, reply("sorry")],
      { tools: [fails] },
    );
    expect((await send("go")).status).toBe("ok");
    expect(said().filter(Boolean)).toEqual([
      "go",
      "Tool nope not found. Call one of these by its exact name: t.",
      expect.stringContaining("expected number"),
      '{"status":"error","tool":"t","error":"no such file"}',
      expect.stringContaining("not a JSON object"),
    ]);
  });

  it("stops at the step limit, and the next turn works", async () => {
    const { send, model } = setup([], {
      script: { otherwise: toolCall("t") },
      tools: [tool("t", () => "fine")],
      maxSteps: 3,
    });
    expect((await send("go")).error.code).toBe("step_limit");
    expect(model.requests).toHaveLength(3);
    await send("go on");
    expect(model.requests.flatMap(requestProblems)).toEqual([]);
  });

  it("stops a loop of identical failing calls, also when two alternate", async () => {
    const calls = [1, 2, 1, 2, 1, 2, 1].map((n) => toolCall("missing", { n }));
    const { send, model } = setup(calls);
    expect((await send("go")).error.code).toBe("tool_loop");
    expect(model.requests).toHaveLength(5);
  });

  it("keeps what was streamed when it is stopped", async () => {
    const { runtime, send, said } = setup([hang("half a tho"), reply("ok")]);
    const turn = send("go");
    await nextEvent(runtime, ({ type }) => type === "delta");
    await runtime.abort({});
    expect(await turn).toMatchObject({ status: "aborted", text: "half a tho" });
    await send("and?");
    expect(said()).toEqual(["go", "half a tho", expect.stringContaining("was stopped"), "and?"]);
  });

  it("times out in a tool, and tells the model that the call may have run", async () => {
    const gate = gatedTool();
    const { send, said } = setup([toolCall("wait"), reply("ok")], { tools: [gate.tool] });
    expect((await send("go", { timeoutMs: 30 })).error.code).toBe("timeout");
    await send("well?");
    expect(said()[2]).toContain("may have run");
  });

  it("is stopped by the signal given to ask", async () => {
    const agent = createAgent({ model: scriptedModel([hang()]) });
    await expect(agent.ask("go", { signal: AbortSignal.timeout(10) })).rejects.toMatchObject({
      code: "aborted",
    });
  });

  it("runs many sessions at once", async () => {
    const { promise, resolve } = withResolvers();
    let arrived = 0;
    const otherwise = () => {
      if (++arrived === 20) resolve(reply("all here"));
      return promise;
    };
    const { send } = setup([], { script: { otherwise } });
    const results = await Promise.all(
      Array.from({ length: 20 }, (_, n) => send("hi", { sessionKey: `s${n}` })),
    );
    expect(results.map(({ text }) => text)).toEqual(Array(20).fill("all here"));
  });

  it("saves the input even when the turn cannot be prepared", async () => {
    const allowsTool = () => {
      throw new Error("boom");
    };
    const world = setup([reply("ok")], { tools: [tool("t", () => "")], allowsTool });
    expect((await world.send("first")).error.message).toBe("boom");
    world.definition.allowsTool = undefined;
    await world.send("second");
    expect(world.said()).toEqual(["first", expect.stringContaining("failed"), "second"]);
  });

  it("shortens a result that would crowd out the conversation", async () => {
    const { send, said } = setup([toolCall("t"), reply("ok")], {
      script: { contextWindow: 10_000 },
      tools: [tool("t", () => "가".repeat(50_000))],
    });
    await send("go");
    expect(said()[2].length).toBeLessThan(3100);
    expect(said()[2]).toContain("characters left out");
  });

  it("does not let one rejected image break the session for good", async () => {
    const otherwise = (request) => {
      if (JSON.stringify(request).includes('"image"')) throw new ModelError("invalid_request", "bad image");
      return reply("fine");
    };
    const { send } = setup([], { script: { otherwise } });
    expect(
      (await send("look", { images: [{ type: "image", data: "xx", mimeType: "image/png" }] })).status,
    ).toBe("error");
    expect((await send("never mind")).text).toBe("fine");
  });

  it("refuses an empty or oversized input without a request", async () => {
    const { send } = setup();
    await expect(send("  ")).rejects.toMatchObject({ code: "empty_input" });
    await expect(send("x".repeat(5_000_000))).rejects.toMatchObject({ code: "input_too_large" });
  });
});

describe("reused call ids", () => {
  it("are unique and stable on the wire, and each result follows its own call", async () => {
    let runs = 0;
    const twice = {
      stopReason: "toolUse",
      content: [1, 2].flatMap(() => toolCall("t", {}, "read:0").content),
    };
    const { send, model, said } = setup(
      [toolCall("t", {}, "read:0"), reply("a"), twice, reply("b"), reply("c")],
      {
        tools: [tool("t", () => `run ${++runs}`)],
      },
    );
    for (const text of ["one", "two", "three"]) await send(text);
    expect(model.requests.flatMap(requestProblems)).toEqual([]);
    expect(said().filter((text) => text.startsWith("run"))).toEqual(["run 1", "run 2", "run 3"]);
    expect(model.requests[4].messages.slice(0, 8)).toEqual(model.requests[3].messages);
  });
});

describe("following a session", () => {
  it("catches up from a sequence number with no gap and nothing twice", async () => {
    const { runtime, send } = setup([reply("one"), reply("two")]);
    const live = [];
    runtime.subscribe((event) => event.type === "entry" && live.push(event.seq));
    await send("first");
    const followed = [];
    const session = await runtime.sessions.require({});
    await Promise.all([
      runtime.follow(session, live[1], (event) => event.type === "entry" && followed.push(event.seq)),
      send("second"),
    ]);
    expect(followed).toEqual(live.slice(2));
  });
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
