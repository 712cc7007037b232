import { execFileSync, spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { fileHistory, restoreFile, undo } from "./index.js";
import { setup } from "./workspace.fixture.js";

/** Every text that `history --restore` can bring back under a name, newest first. */
async function restorable({ recorder, get }, name) {
  const texts = [];
  for (const { version } of (await fileHistory(recorder, name, 1000)).versions)
    if (version) texts.push(await restoreFile(recorder, name, version).then(() => get(name)));
  return texts;
}

it("keeps every version when the owner saves between two writes of one turn", async () => {
  const world = setup({ a: "original" });
  await world.write("t", "a", "first");
  world.put("a", "mine");
  await world.run("t", "printf second > a");
  expect(await restorable(world, "a")).toEqual(["second", "mine", "first", "original"]);
});

it("keeps what a background command overwrote before another turn's write", async () => {
  const world = setup({ a: "original" });
  const end = await world.recorder.watch(world.by("background"));
  execFileSync("sh", ["-c", "printf first > a"], { cwd: world.workspace });
  await world.write("other", "a", "second");
  await end();
  expect(await restorable(world, "a")).toEqual(["second", "first", "original"]);
});

it.each([
  ["moved", "mv a b", "original"],
  ["moved and changed", "mv a b; printf + >> b", "original+"],
  ["moved over another", "mv a c", "original", "c"],
  ["copied before it changed", "cp a b; printf new > a", "original"],
])(
  "keeps the only copy of a file that was %s, when its old place is taken",
  async (_, command, text, name = "b") => {
    const { recorder, run, put, get } = setup({ a: "original", c: "other" });
    await run("t", command);
    put("a", "mine");
    expect(await undo(recorder)).toMatchObject({
      partial: true,
      restored: [],
      removed: [],
      conflicts: ["a"],
      skipped: [{ path: name }],
    });
    expect([get("a"), get(name)]).toEqual(["mine", text]);
  },
);

it.each([-3_600_000, 365 * 86_400_000])("undoes in order when the clock jumps by %i ms", async (jump) => {
  const world = setup({ a: "0" });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const start = Date.now();
  for (const [index, time] of [start, start + jump, start + 1].entries()) {
    vi.setSystemTime(time);
    // Each turn is another process, which knows only what is stored.
    const recorder = new world.recorder.constructor(world.recorder.options);
    await recorder.around(`${world.workspace}/a`, world.by(`t${index}`), async () =>
      world.put("a", `${index + 1}`),
    );
  }
  expect((await fileHistory(world.recorder, "a")).versions.map(({ by }) => by?.id)).toEqual([
    "t2",
    "t1",
    "t0",
    undefined,
  ]);
  const seen = [];
  for (const _ of [1, 2, 3]) await undo(world.recorder).then(() => seen.push(world.get("a")));
  expect(seen).toEqual(["2", "1", "0"]);
});

it("loses no text of the owner's, whatever is mixed with their saves", async () => {
  const NAMES = ["a", "b", "d/c"];
  const name = fc.constantFrom(...NAMES);
  const command = fc
    .tuple(fc.constantFrom("mv $1 $2", "cp $1 $2", "rm $1", "echo x > $1", "cat $1 >> $2; rm $1"), name, name)
    .map(([line, a, b]) => `mkdir -p d; ${line.replaceAll("$1", a).replaceAll("$2", b)}`);
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ save: name }) },
    { weight: 2, arbitrary: fc.record({ write: name }) },
    { weight: 2, arbitrary: fc.record({ command }) },
    fc.record({ redo: fc.boolean() }),
    fc.constant({ nextTurn: true }),
  );
  let offDisk = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const world = setup();
      const saved = new Set();
      let turn = 0;
      for (const [index, step] of steps.entries()) {
        if (step.save) {
          // What the owner saves over is theirs to lose.
          saved.delete(world.get(step.save));
          saved.add(`owner ${index}`);
          world.put(step.save, `owner ${index}`);
        } else if (step.write) await world.write(`t${turn}`, step.write, `agent ${index}`);
        else if (step.command) {
          const end = await world.recorder.watch(world.by(`t${turn}`));
          spawnSync("sh", ["-c", step.command], { cwd: world.workspace });
          await end();
        } else {
          turn++;
          if (!step.nextTurn) await undo(world.recorder, { redo: step.redo });
        }
      }
      offDisk += [...saved].filter((text) => !NAMES.map(world.get).includes(text)).length;
      const found = [];
      for (const each of NAMES) found.push(...(await restorable(world, each)));
      expect(found).toEqual(expect.arrayContaining([...saved]));
    }),
    { seed: 14, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) },
  );
  expect(offDisk).toBeGreaterThan(10);
});
