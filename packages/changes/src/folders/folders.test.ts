import { execFileSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryRecords } from "@openclaw/core/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { listChanges, Recorder, undo } from "../index.js";

const NO_THREAT = { overwritten: [], removed: [], wantsCopies: true };

function setUp(base = tmpdir()) {
  const [home, root] = [tmpdir(), base].map((folder) => realpathSync(mkdtempSync(join(folder, "folders-"))));
  onTestFinished(() =>
    [home, root].forEach((folder) => void rmSync(folder, { recursive: true, force: true })),
  );
  mkdirSync(join(home, "workspace"));
  const stores = new Map();
  const records = (name) => stores.get(name) ?? stores.set(name, memoryRecords()).get(name);
  const open = () =>
    new Recorder({ workspace: join(home, "workspace"), records, cacheDir: join(home, "cache") });
  const recorder = open();
  const sh = (line) => execFileSync("sh", ["-c", `{ ${line}; } 2>/dev/null; :`], { cwd: root });
  async function turn(line, threat = NO_THREAT) {
    const end = await recorder.watchFolders(
      { id: crypto.randomUUID(), kind: "turn", text: line },
      [root],
      threat,
    );
    sh(line);
    return end();
  }
  const tree = (folder = root) =>
    readdirSync(folder).map((name) => {
      const [path, stats] = [join(folder, name), lstatSync(join(folder, name))];
      return [
        name,
        stats.isDirectory()
          ? tree(path)
          : stats.isFile()
            ? [stats.mode, readFileSync(path, "utf8")]
            : readlinkSync(path),
      ];
    });
  return { home, root, recorder, open, sh, turn, tree };
}

const name = fc.constantFrom("a", "b", "d", "d/c", "d/e", "n");
const step = fc
  .tuple(
    fc.constantFrom(
      "mv -T @ %",
      "rm -r @",
      "echo new@ >> @",
      "cp -rT @ %",
      "mkdir @",
      "ln -sT nowhere/x @",
      "test -f @ && chmod 755 @",
      "mv @ t; mv % @; mv t %",
    ),
    name,
    name,
  )
  .map(([form, one, other]) => form.replaceAll("@", one).replaceAll("%", other));

// Linux's /dev/shm is another disk, to which no hard link can be made.
it.each([tmpdir(), ...(existsSync("/dev/shm") ? ["/dev/shm"] : [])])(
  "takes back any turns in a folder under %s",
  async (base) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 }),
        async (turns) => {
          const { recorder, sh, turn, tree } = setUp(base);
          sh("echo one > a; echo second > b; mkdir d; echo the third > d/c");
          const earlier = [];
          for (const steps of turns) {
            const before = tree();
            if ((await turn(steps.join("; "))).length > 0) earlier.push(before);
          }
          for (const before of earlier.reverse()) {
            expect(await undo(recorder)).toMatchObject({ partial: false });
            expect(tree()).toEqual(before);
          }
        },
      ),
      { seed: 16, numRuns: 40 },
    );
  },
);

it("leaves the owner's own changes alone, in a folder that is large enough to be searched", async () => {
  const { recorder, root, sh, turn } = setUp();
  for (let n = 0; n < 2100; n++) writeFileSync(join(root, `f${n}`), "x");
  const moves = { ...NO_THREAT, wantsCopies: false };
  await turn(":", moves);
  sh("echo mine > own; rm f1");
  expect((await turn("rm f2 f3", moves)).map(({ path }) => path)).toEqual([
    join(root, "f2"),
    join(root, "f3"),
  ]);
  sh("echo mine > f3");
  expect(await undo(recorder)).toMatchObject({ restored: [join(root, "f2")], conflicts: [join(root, "f3")] });
});

it("records what a command did whose process died", async () => {
  const { home, recorder, root, open, sh } = setUp();
  sh("echo one > a");
  await recorder.watchFolders({ id: "turn", kind: "turn", text: "tidy" }, [root], NO_THREAT);
  sh("rm a");
  const [note] = readdirSync(home, { recursive: true }).filter((path) => path.endsWith("/note"));
  const dead = Number(execFileSync("sh", ["-c", "echo $$"]));
  writeFileSync(
    join(home, note),
    JSON.stringify({ ...JSON.parse(readFileSync(join(home, note), "utf8")), pid: dead }),
  );
  const next = open();
  await undo(next, { id: (await listChanges(next))[0].id });
  expect(readFileSync(join(root, "a"), "utf8")).toBe("one\n");
});
