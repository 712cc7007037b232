import { expect, it } from "vitest";
import { setup, tool } from "../harness.fixture.js";
import { ModelError } from "../index.js";
import { reply, requestProblems } from "../testing/index.js";

const isSummary = ({ system }) => system.startsWith("Summarise");

it("tells the model that a failed order no longer stands, also after a restart", async () => {
  const world = setup([new ModelError("auth", "no")], { script: { otherwise: reply("hi") } });
  await world.send("Delete the drafts");
  await world.send("hello");
  const said = world.said();
  expect(said).toEqual([
    "Delete the drafts",
    expect.stringMatching(/not carried out.*asks for it again/),
    "hello",
  ]);
  world.restart();
  await world.send("again");
  expect(world.said()).toEqual([...said, "hi", "again"]);
});

it("summarises a failed order together with its note", async () => {
  const world = setup([new ModelError("auth", "no")], { script: { otherwise: reply("hi") } });
  await world.send("Delete the drafts. ".repeat(100));
  await world.send("/compact");
  expect(world.said()[0]).toMatch(/Delete the drafts.*not carried out/s);
  await world.send("hello");
  const said = world.said();
  world.restart();
  await world.send("again");
  expect(world.said()).toEqual([...said, "hi", "again"]);
});

it.each([
  ["a compaction", (world) => world.send("/compact")],
  ["a change of tools", (world) => Object.assign(world.definition, { tools: [tool("t", () => "")] })],
])("replays no signature from before %s, and all from after it", async (_, change) => {
  let count = 0;
  const signed = () => ({ type: "thinking", thinking: "hm", thinkingSignature: `signature${++count}` });
  const otherwise = (request) =>
    reply("", { content: [...(isSummary(request) ? [] : [signed()]), { type: "text", text: "kept" }] });
  const world = setup([], { script: { otherwise } });
  for (let turn = 0; turn < 6; turn++) await world.send("hi");
  await change(world);
  for (const expected of [null, ["signature7"], ["signature7", "signature8"]]) {
    await world.send("go on");
    const request = world.model.requests.at(-1);
    expect(JSON.stringify(request).match(/signature\d+/g)).toEqual(expected);
    expect(world.said().filter((text) => text === "kept").length).toBeGreaterThan(expected?.length ?? 0);
    expect(requestProblems(request)).toEqual([]);
    world.restart();
  }
});
