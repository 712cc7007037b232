import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { fileHistory, listChanges, Rehearsals, restoreFile, showChanges, undo, View } from "./index.js";
import { setup } from "./workspace.fixture.js";

it("steps back a turn at a time, and forward again", async () => {
  const { recorder, write, run, get } = setup({ a: "0" });
  await write("t1", "a", "1");
  await run("t2", "printf 2 > a");
  const seen = [];
  for (const redo of [false, false, false, true, true, true, false])
    await undo(recorder, { redo }).then(() => seen.push(get("a")));
  expect(seen.join("")).toBe("1001221");
});

it("leaves alone what someone has changed since, and does not step past it", async () => {
  const { recorder, write, put, get } = setup({ a: "0", b: "0" });
  await write("t1", "a", "1");
  await write("t1", "new/b", "1");
  await write("t2", "b", "2");
  put("b", "mine");
  put("new/mine", "mine");
  for (const _ of [1, 2]) expect(await undo(recorder)).toMatchObject({ restored: [], conflicts: ["b"] });
  expect(await undo(recorder, { id: "t1" })).toMatchObject({
    restored: ["a"],
    removed: ["new/b"],
    partial: false,
  });
  expect(["a", "b", "new/b", "new/mine"].map(get)).toEqual(["0", "mine", undefined, "mine"]);
});

it("goes back only as far as an edit that came in the middle of a turn", async () => {
  const { recorder, write, put, get } = setup({ a: "0" });
  await write("t", "a", "1");
  put("a", "mine");
  await write("t", "a", "mine, and more");
  await undo(recorder);
  expect(get("a")).toBe("mine");
});

it("writes through no link that has taken a folder's place", async () => {
  const { recorder, run, dir, workspace } = setup({ "d/a": "0", "d/b": "0" });
  await run("t", "rm d/a");
  fs.renameSync(join(workspace, "d"), join(dir, "outside"));
  fs.symlinkSync(join(dir, "outside"), join(workspace, "d"));
  expect((await undo(recorder)).conflicts).toEqual(["d/a"]);
  expect(fs.readdirSync(join(dir, "outside"))).toEqual(["b"]);
});

it("names what it does not record, and restores the rest", async () => {
  const { recorder, run, get } = setup({ big: "x".repeat(9 << 20), a: "0" });
  await run("t", "echo more >> big; rm a; mkdir -p node_modules/x .git");
  const { restored, skipped } = await undo(recorder);
  expect([restored, skipped.map(({ path }) => path).sort()]).toEqual([
    ["a"],
    [".git", "big", "node_modules"],
  ]);
  expect(get("a")).toBe("0");
});

it("deletes nothing that came out of what it cannot bring back", async () => {
  const { recorder, run, get } = setup({ big: "x".repeat(9 << 20), a: "0" });
  await run("t", "mkdir parts; split -b 5m big parts/; rm big; printf 1 > a");
  const { restored, skipped } = await undo(recorder);
  expect(restored).toEqual(["a"]);
  expect(skipped).toContainEqual({ path: "parts/aa", reason: "it may be all that is left of big" });
  expect(get("parts/aa").length + get("parts/ab").length).toBe(9 << 20);
});

it("applies no deletion of what was packed into a file that it cannot write, and applies only once", async () => {
  const half = "x".repeat(5 << 20);
  const { recorder, workspace, get } = setup({ a: half, b: half });
  const view = new View(workspace, undefined);
  onTestFinished(() => view.dispose());
  execFileSync("sh", ["-c", "cat a b > both; rm a b; printf 1 > c"], { cwd: await view.standIn() });
  const rehearsals = new Rehearsals(recorder);
  const { id } = await rehearsals.save({ input: "", reply: "", held: [], usage: {} }, view);
  expect((await rehearsals.apply(id)).applied).toEqual(["c"]);
  expect([get("a") === half, get("b") === half]).toEqual([true, true]);
  await expect(rehearsals.apply(id)).rejects.toThrow("applied already");
});

it.runIf(process.platform === "linux")(
  "names a file whose name is in CP949, and works around it",
  async () => {
    const { recorder, workspace, run, get } = setup();
    await run("unzip", "mkdir zip; printf 1 > zip/$(printf '\\307\\321'); printf 2 > zip/b");
    const view = new View(workspace, undefined);
    onTestFinished(() => view.dispose());
    expect(fs.readdirSync(join(await view.standIn(), "zip"))).toEqual(["b"]);
    const skipped = [{ reason: "its name is not UTF-8" }];
    expect(await undo(recorder)).toMatchObject({ removed: ["zip/b"], skipped });

    await run("rename", "mv zip/* zip/한");
    expect((await undo(recorder)).removed).toEqual([]);
    expect(get("zip/한")).toBe("1");
  },
);

it("sees a write that keeps a file's size and time", async () => {
  const { recorder, run, get } = setup({ a: "old" });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  await run("t1", "sleep 0.02");
  await run("t2", "cp -p a ../ref; printf new > a; touch -r ../ref a");
  await undo(recorder);
  expect(get("a")).toBe("old");
});

it("does not put one turn's write down to another's command", async () => {
  const { recorder, write, put, by } = setup();
  const end = await recorder.watch(by("command"));
  await write("other", "theirs", "1");
  put("ours", "1");
  expect((await end()).map(({ path }) => path)).toEqual(["ours"]);
});

it("still has the old content when the process died during a command", async () => {
  const { recorder, put, get, by, dir } = setup({ a: "0" });
  await recorder.watch(by("t"));
  put("a", "1");
  const [watch] = fs.readdirSync(join(dir, "cache/watches")).map((name) => join(dir, "cache/watches", name));
  fs.writeFileSync(
    watch,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(watch, "utf8")), pid: spawnSync("true").pid }),
  );
  const [{ id, kind }] = await listChanges(recorder);
  await undo(recorder, { id });
  expect([kind, get("a")]).toEqual(["crash", "0"]);
});

it("works on when its cache is deleted", async () => {
  const { recorder, run, get, dir } = setup({ a: "0" });
  await run("t1", "printf 1 > a");
  fs.rmSync(join(dir, "cache/objects"), { recursive: true });
  await run("t2", "rm a");
  fs.rmSync(join(dir, "cache"), { recursive: true });
  await undo(recorder);
  expect(get("a")).toBe("1");
});

it("drops the oldest sets, with their content", async () => {
  const { recorder, write, records } = setup({}, { retention: { count: 2 } });
  for (const id of ["t1", "t2", "t3"])
    await new Promise((done) => setTimeout(done, 2)).then(() => write(id, "a", id));
  expect((await listChanges(recorder)).map(({ id }) => id)).toEqual(["t3", "t2"]);
  expect((await records("change-contents").list()).filter(({ key }) => key.startsWith("t1"))).toEqual([]);
});

it("tells who changed a file, and restores any version under any spelling of its name", async () => {
  const name = "메모.md".normalize("NFD");
  const { recorder, write, put, get } = setup({ [name]: "처음\n" });
  await write("t1", name, "둘째\n");
  put(name, "손으로\n");
  const { versions } = await fileHistory(recorder, "./메모.MD");
  expect(versions.map(({ by }) => by?.id)).toEqual([undefined, "t1", undefined]);
  expect(versions[1].diff).toContain("-처음\n+둘째");
  await restoreFile(recorder, "메모.md", versions[2].version);
  expect(get(name)).toBe("처음\n");
  await restoreFile(recorder, "메모.md", versions[0].version);
  expect(get(name)).toBe("손으로\n");
  await expect(fileHistory(recorder, "../x")).rejects.toThrow("not a file in the workspace");
});

it("finds a file that no turn has touched, and takes no other for it", async () => {
  const name = "회의/Notes.md".normalize("NFD");
  const { recorder, write } = setup({ [name]: "x", "plan.md": "mine" });
  await write("t", "Plan.md", "the agent's");
  expect(await fileHistory(recorder, "회의/notes.md")).toMatchObject({
    path: name,
    versions: [{ by: null }],
  });
  expect((await fileHistory(recorder, "plan.md")).versions).toMatchObject([{ by: null }]);
  await expect(fileHistory(recorder, "회의")).rejects.toThrow("is a folder");
});

it("shows each kind of change", async () => {
  const { recorder, run } = setup({ text: "a\n", script: "x", long: "a\n".repeat(5000) });
  await run(
    "t",
    "echo b >> text; chmod 700 script; printf '\\0' > bin; ln -s text link; mkdir empty; seq 5000 > long",
  );
  const { changes } = await showChanges(recorder, "t");
  expect(Object.fromEntries(changes.map(({ path, diff }) => [path, diff.trim().split("\n").at(-1)]))).toEqual(
    {
      bin: "Binary content: 0 → 1 bytes.",
      empty: "An empty folder.",
      link: "+A link to text",
      long: "+5000",
      script: expect.stringContaining("→ 700"),
      text: "+b",
    },
  );
});
