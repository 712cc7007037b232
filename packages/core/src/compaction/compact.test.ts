import { expect, it } from "vitest";
import { setup, tool } from "../harness.fixture.js";
import { estimateRequest, estimateTokens, ModelError, workspace } from "../index.js";
import { memoryWorkspace, reply, requestProblems, toolCall } from "../testing/index.js";

const PROSE = "오늘은 날씨가 맑아서 한강을 따라 오래 걸었습니다. ".repeat(20);
const isSummary = ({ system }) => system.startsWith("Summarise");

/** A model that overflows past `realWindow`, and whose summaries leave everything out. */
function small({
  contextWindow = 4000,
  realWindow = contextWindow,
  summarise = () => reply("They talked."),
  answer = () => reply("네."),
  ...rest
} = {}) {
  const overflows = [];
  const otherwise = (request) => {
    if (estimateRequest(request) <= realWindow)
      return isSummary(request) ? summarise(request) : answer(request);
    overflows.push(request);
    throw new ModelError("overflow", "too long");
  };
  const world = setup([], { script: { contextWindow, otherwise }, ...rest });
  return Object.assign(world, { overflows, summaries: () => world.model.requests.filter(isSummary) });
}

it("counts a Korean syllable as about a token, and compacts before the window overflows", async () => {
  expect(estimateTokens("안녕하세요")).toBe(5);
  const world = small();
  for (let turn = 0; turn < 25; turn++) expect((await world.send(PROSE)).status).toBe("ok");
  expect(world.summaries().length).toBeGreaterThan(1);
  expect(world.overflows).toEqual([]);
  const { requests } = world.model;
  expect(estimateRequest(requests[requests.findLastIndex(isSummary) + 1])).toBeLessThan(4000 / 4 + 200);
});

it("believes the provider's count over its own estimate", async () => {
  const world = small({
    answer: () => reply("ok", { usage: { input: 3900, output: 1, cacheRead: 0, cacheWrite: 0 } }),
  });
  await world.send("one");
  await world.send("two");
  expect(world.summaries()).toHaveLength(1);
});

it("compacts after an overflow and tries again, however wrong the configured window is", async () => {
  const world = small({ contextWindow: 200_000, realWindow: 2000 });
  for (let turn = 0; turn < 12; turn++) expect((await world.send(PROSE)).status).toBe("ok");
  expect(world.overflows.length).toBeGreaterThan(0);
});

it("is not broken for good by one message larger than the window", async () => {
  const world = small();
  expect((await world.send(PROSE.repeat(20))).error.code).toBe("context_overflow");
  expect((await world.send("shorter")).status).toBe("ok");
});

it("shrinks old bulky results first, which takes no request", async () => {
  const answer = ({ messages }) => (messages.at(-1).role === "user" ? toolCall("t") : reply("ok"));
  const world = small({ answer, contextWindow: 8000, tools: [tool("t", () => "x".repeat(6000))] });
  for (let turn = 0; turn < 6; turn++) await world.send("read");
  expect(world.summaries()).toEqual([]);
  const sizes = world
    .said()
    .filter((text) => text.startsWith("x"))
    .map((text) => text.length);
  expect([sizes[0] < 700, sizes.at(-1)]).toEqual([true, 6000]);
});

it("compacts in the middle of a long turn, and keeps the request being worked on", async () => {
  let steps = 0;
  const answer = () => (++steps < 15 ? toolCall("t", { note: PROSE, steps }) : reply("done"));
  const world = small({ answer, tools: [tool("t", () => "ok")] });
  expect((await world.send("rename every file")).text).toBe("done");
  expect(world.said()[0]).toMatch(/They talked[\s\S]*rename every file/);
  expect(world.model.requests.flatMap(requestProblems)).toEqual([]);
});

it.each([
  ["fails", () => Promise.reject(new ModelError("overloaded", "500"))],
  ["is empty", () => reply(" ")],
  ["is cut off", () => reply("They ta", { stopReason: "length" })],
])("keeps the history and says so when the summary %s, and succeeds later", async (_, broken) => {
  let summarise = broken;
  const world = small({ summarise: () => summarise() });
  let result = await world.send("the very first message");
  while (world.summaries().length === 0) result = await world.send(PROSE);
  expect(result).toMatchObject({ status: "ok", notices: [expect.stringContaining("history is unchanged")] });
  expect(world.said()[0]).toBe("the very first message");
  summarise = () => reply("They talked.");
  await world.send("again");
  expect(world.said()[0]).toContain("They talked.");
});

it.each(["do not push until I say so", "내가 말할 때까지 푸시하지 마세요."])(
  "keeps %j and the workspace through two summaries that omit them",
  async (rule) => {
    const files = { "SOUL.md": "Be brief." };
    const world = small({ extensions: [workspace({ files: memoryWorkspace(files) })] });
    await world.send(rule);
    files["SOUL.md"] = "Answer in haiku.";
    while (world.summaries().length < 2) await world.send(PROSE);
    world.restart();
    await world.send("now what?");
    expect(world.said()[0]).toContain(rule);
    expect(world.model.requests.at(-1).system).toContain("Answer in haiku.");
  },
);

it("appends lasting facts to today's note, in the user's time zone", async () => {
  const files = { "memory/2030-01-11.md": "- earlier" };
  const summarise = () => reply("They talked.\n## Lasting facts\n- 배포는 금요일");
  const world = small({
    summarise,
    timeZone: "Pacific/Auckland",
    extensions: [workspace({ files: memoryWorkspace(files) })],
  });
  await world.send(PROSE);
  expect((await world.send("/compact")).text).toMatch(/^Compacted/);
  expect(files["memory/2030-01-11.md"]).toBe("- earlier\n- 배포는 금요일\n");
});

it("opens a compacted session without reading what is older", async () => {
  const world = small();
  for (let turn = 0; turn < 60; turn++) await world.send(PROSE);
  const { readBackwards } = world.store;
  let lines = 0;
  world.store.readBackwards = async function* (session) {
    for await (const line of readBackwards(session)) if (++lines) yield line;
  };
  world.restart();
  await world.send("hi");
  expect(lines).toBeLessThan(45);
  expect((await world.entries()).length).toBeGreaterThan(240);
});

it("goes on reducing until the request fits, and stops when nothing is left to reduce", async () => {
  let limit = Infinity;
  const answer = (request) =>
    estimateRequest(request) > limit ? Promise.reject(new ModelError("overflow", "too long")) : reply("네.");
  const summarise = ({ system }) => reply(system.includes("150 words") ? "They talked." : PROSE);
  const world = small({ contextWindow: 200_000, answer, summarise });
  for (let turn = 0; turn < 30; turn++) await world.send(PROSE);
  limit = 100;
  expect((await world.send("hello")).status).toBe("ok");
  expect(world.said()).toEqual([expect.stringContaining("They talked."), "hello"]);
  limit = 0;
  const before = world.model.requests.length;
  expect((await world.send("again")).error.code).toBe("context_overflow");
  expect(world.model.requests.length - before).toBeLessThan(10);
});
