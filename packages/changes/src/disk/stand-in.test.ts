import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openStandIn } from "./stand-in.js";

it("brings a kept copy up to date with both sides, and copies only what has changed", async () => {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "stand-in-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [root, keptAt] = [join(home, "root"), join(home, "cache/copy")];
  const sh = (cwd, line) => execFileSync("sh", ["-c", line], { cwd, encoding: "utf8" });
  mkdirSync(join(root, "d"), { recursive: true });
  for (let n = 0; n < 1000; n++) writeFileSync(join(root, `f${n}`), "old");
  const first = await openStandIn(root, [], keptAt);
  const { ino } = statSync(join(first.folder, "f0"));
  sh(first.folder, `echo tried > f1; rm f2; mkdir made; echo x > made/x; rmdir d; ln -s ${root} d`);
  await first.release();
  sh(root, "echo saved > f3; rm f4; echo y > d/y; ln -s f0 link");

  const [second, third] = [await openStandIn(root, [], keptAt), await openStandIn(root, [], keptAt)];
  for (const { folder } of [second, third])
    expect(sh(home, `diff -r --no-dereference root ${folder}`)).toBe("");
  expect([second, third].map(({ folder }) => statSync(join(folder, "f0")).ino === ino)).toEqual([
    true,
    false,
  ]);
});
