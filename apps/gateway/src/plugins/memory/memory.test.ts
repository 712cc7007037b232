import { readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { call, testGateway, WORKSPACE } from "../../gateway.fixture.js";

it("keeps its index on disk, follows edits and deletions, and survives damage to it", async () => {
  const notes = Array.from({ length: 300 }, (_, n) => [
    `${WORKSPACE}/memory/${n}.md`,
    `note number${"x".repeat(n % 7)} ${n + 1000}`,
  ]);
  const long = `${"filler words here\n".repeat(20_000)}platypus\n`;
  const { request, write, path } = await testGateway(
    {},
    { files: { ...Object.fromEntries(notes), [`${WORKSPACE}/memory/long.md`]: long } },
  );
  const found = async (query) =>
    (await request("memory.search", { query })).results.map((hit) => `${hit.path}:${hit.endLine}`);
  const folder = "agents/default/cache/memory/notes";
  const segments = () => readdirSync(path(folder));
  expect(await found("platypus")).toEqual(["memory/long.md:20001"]);
  const first = segments();
  expect([await found("1217"), segments()]).toEqual([["memory/217.md:1"], first]);

  write(`${WORKSPACE}/memory/217.md`, "walrus");
  rmSync(path(`${WORKSPACE}/memory/long.md`));
  expect([await found("1217"), await found("walrus"), await found("1218")]).toEqual([
    [],
    ["memory/217.md:1"],
    ["memory/218.md:1"],
  ]);
  expect(segments().some((name) => readFileSync(path(`${folder}/${name}`)).includes("platypus"))).toBe(false);
  for (const damage of [(bytes) => bytes.subarray(0, 999), (bytes) => bytes.fill(0, bytes.length - 9000)]) {
    for (const name of segments())
      write(`${folder}/${name}`, damage(readFileSync(path(`${folder}/${name}`))));
    expect(await found("walrus")).toEqual(["memory/217.md:1"]);
  }
});

it("lets the model find other conversations by default, and notes by words for days", async () => {
  const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const lastWeek = ((new Date().getUTCDay() + 6) % 7) + 4;
  const files = Object.fromEntries(
    [1, lastWeek, 40].map((ago) => [`${WORKSPACE}/memory/${day(ago)}.md`, "점심 lunch"]),
  );
  const { request, say, does } = await testGateway({ defaults: { userTimezone: "UTC" } }, { files });
  for (const [query, ago] of [
    ["lunch yesterday", 1],
    ["지난주 점심", lastWeek],
    ["40일 전 점심", 40],
  ]) {
    const paths = (await request("memory.search", { query })).results
      .filter(({ score }) => score === 1)
      .map(({ path }) => path);
    expect(paths).toContain(`memory/${day(ago)}.md`);
    expect(paths.length).toBeLessThan(3);
  }
  for (const text of ["My bike is a Brompton.", "word ".repeat(5000), "My boat is a kayak."]) {
    await say(text);
    await request("memory.search", { query: "x", corpus: "sessions" });
  }
  await request("sessions.reset", { key: "main" });
  await say("What about my Brompton and my kayak?");
  const { results } = JSON.parse((await does(call("memory_search", { query: "Brompton kayak" })))[0]);
  expect(results.map(({ snippet }) => /My b\w+/.exec(snippet)?.[0]).sort()).toEqual(["My bike", "My boat"]);
});

it("indexes notes and finds them", async () => {
  const files = {
    [`${WORKSPACE}/memory/cat.md`]: "고양이 이름은 나비다.",
    [`${WORKSPACE}/memory/car.md`]: "The car is red.",
  };
  const { request } = await testGateway({}, { files });
  expect(await request("memory.index")).toMatchObject({ files: 2 });
  expect(await request("memory.status")).toMatchObject({ files: 2 });
  expect((await request("memory.search", { query: "고양이" })).results.map(({ path }) => path)).toEqual([
    "memory/cat.md",
  ]);
});
